"""Over OpenSSH on loopback, with throw-away keys and a config of its own."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from support.terminal import PROGRAM

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
pytestmark = pytest.mark.skipif(not SSHD, reason="sshd is missing: install openssh-server")


@pytest.fixture
def ssh(tmp_path, launch):
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    for name in ("host", "gm", "players"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name])
    (tmp_path / "authorized").write_text(
        (tmp_path / "gm.pub").read_text()
        + f'restrict,pty,command="{PROGRAM} watch" {(tmp_path / "players.pub").read_text()}'
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (tmp_path / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {tmp_path}/host\nPidFile none\n"
        f"AuthorizedKeysFile {tmp_path}/authorized\nStrictModes no\nPasswordAuthentication no\n"
        f"SetEnv TRACKER_SAVES={tmp_path}/saves XDG_CONFIG_HOME={tmp_path} LANG=C.UTF-8\n"
    )
    (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {(tmp_path / 'host.pub').read_text()}")

    def ssh(key, command):
        options = (
            f"-tt -F none -p {port} -i {tmp_path / key} -o UserKnownHostsFile={tmp_path}/known"
        )
        address = f"{getpass.getuser()}@127.0.0.1"
        return launch(*options.split(), "-oBatchMode=yes", address, command, program=["ssh"])

    command = [SSHD, "-D", "-e", "-f", tmp_path / "sshd_config"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("listening" in line for line in server.stderr)
            yield ssh
        finally:
            server.terminate()


@pytest.mark.parametrize("in_tmux", [False, True], ids=["plain", "tmux"])
def test_the_same_question_waits_after_the_link_drops(table, ssh, tmp_path, in_tmux):
    command = shlex.quote(PROGRAM)
    if in_tmux:
        if not shutil.which("tmux"):
            pytest.skip("tmux is missing")
        command = f"tmux -S {tmp_path}/tmux -f /dev/null new -A -s game {command}"
    table.do("add Raln pc cha=14", "start")
    first = ssh("gm", command)
    first.wait_for("Raln's turn")
    first.send("c16 dc 18\rwnr17\r")
    first.wait_for("17 against DC 20")
    first.process.kill()

    second = ssh("gm", command)
    assert "17 against DC 20" in second.wait_for("w Raln pays Will")
    second.send("w")
    second.wait_for("needs DC 21 (18, with penalty -3")
    second.send("q")
    assert (second.wait_for_exit(), table.points("Raln", "will")) == (0, 1)


def test_a_players_key_gets_only_the_watch(table, ssh):
    table.do("add Raln pc init=9", "add Assassin hidden init=1", "start")
    players = ssh("players", f"{PROGRAM} --gm")
    assert "PLAYERS" in players.wait_for("Up now")
    players.send("q")
    assert players.wait_for_exit() == 0
    assert b"Assassin" not in players.received
