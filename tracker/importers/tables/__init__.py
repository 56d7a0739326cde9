"""Sheets: as text, in a workbook or in Markdown, and the party written as one."""
