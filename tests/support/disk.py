"""Disks that fail, and folders that may not be written."""

import errno
import os
import subprocess
from functools import cache
from tempfile import TemporaryDirectory

import pytest

from support.terminal import PROGRAM

WITHOUT_ROOTS_POWER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
WRITES = ("open", "fsync", "replace", "link", "unlink", "mkdir")


@cache
def user_prefix():
    """What to run a program under, so that permissions bind it."""
    if os.geteuid() != 0:
        return []
    with TemporaryDirectory() as folder:
        os.chmod(folder, 0o500)
        tried = subprocess.run([*WITHOUT_ROOTS_POWER, "touch", f"{folder}/x"], capture_output=True)
    if b"Permission denied" not in tried.stderr:
        pytest.skip("root cannot give up its power over permissions here")
    return WITHOUT_ROOTS_POWER


def as_a_user(*arguments):
    return subprocess.run([*user_prefix(), PROGRAM, *arguments], capture_output=True, text=True)


def error(number):
    return OSError(number, os.strerror(number))


def fill_up():
    raise error(errno.ENOSPC)


def before_each_write(patch, hook, names=WRITES):
    def hooked(real):
        def call(*arguments, **options):
            hook()
            return real(*arguments, **options)

        return call

    for name in names:
        patch.setattr(os, name, hooked(getattr(os, name)))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}
