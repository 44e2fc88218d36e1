"""macOS is imitated: these show which calls are made, and not what a drive does with them."""

import errno
import os
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from hunch.database.sqlite import durable, swap

fcntl = pytest.importorskip("fcntl")


@pytest.fixture
def mac(monkeypatch):
    def control(descriptor, command):
        assert command == fcntl.F_FULLFSYNC
        if seen.refusal:
            raise OSError(seen.refusal, "refused")
        seen.flushed.append(os.fstat(descriptor).st_ino)

    seen = SimpleNamespace(flushed=[], only_synced=[], refusal=None)
    monkeypatch.setattr(durable, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda file: seen.only_synced.append(os.fstat(file).st_ino))
    return seen


@pytest.fixture
def draft(tmp_path):
    (tmp_path / "draft").touch()
    return tmp_path / "draft"


def inodes(*paths):
    return [path.stat().st_ino for path in paths]


def test_a_backup_and_then_its_name_are_flushed(mac, draft, tmp_path):
    durable.publish(draft, tmp_path / "backup")
    assert (mac.flushed, mac.only_synced) == (inodes(tmp_path / "backup", tmp_path), [])


def test_a_restore_flushes_the_file_and_both_ends_of_its_renames(mac, draft, tmp_path):
    (path := tmp_path / "hunch.db").touch()
    (kept,) = swap.replace(path, draft, datetime.now(UTC))
    assert (set(mac.flushed), mac.only_synced) == (set(inodes(path, kept, tmp_path)), [])


def test_a_share_that_cannot_flush_is_synced(mac, draft, tmp_path):
    mac.refusal = errno.ENOTSUP
    durable.publish(draft, tmp_path / "backup")
    assert mac.only_synced == inodes(tmp_path / "backup", tmp_path)


def test_a_failing_drive_gets_no_backup(mac, draft, tmp_path):
    mac.refusal = errno.EIO
    with pytest.raises(OSError, match="refused"):
        durable.publish(draft, tmp_path / "backup")
    assert not (tmp_path / "backup").exists()
