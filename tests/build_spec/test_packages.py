import re

import pytest

from build_spec.contents import check_links, shipped
from build_spec.notices import only_gpl, write_notices
from build_spec.package import lay_out_debian, removal_lines
from build_spec.product import ROOT, VERSION
from ui.operations.about import product_version


def kept(platform, place, source="/env/site-packages/x", kind="BINARY"):
    return bool(shipped([(place, source, kind)], platform))


@pytest.mark.parametrize(
    ("platform", "place", "wanted"),
    [
        ("linux", "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6", False),
        ("linux", "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("win32", r"PySide6\Qt6VirtualKeyboard.dll", False),
        ("win32", r"PySide6\Qt6Quick3D.dll", False),
        ("win32", r"PySide6\Qt63DCore.dll", False),
        ("darwin", "PySide6/Qt/lib/QtVirtualKeyboard.framework/Versions/A/QtVirtualKeyboard", False),
        ("darwin", "PySide6/Qt/lib/QtQuick.framework/Versions/A/Resources/Info.plist", True),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("linux", "PySide6/Qt/lib/libQt6Quick.so.6", True),
        ("linux", "PySide6/Qt/lib/libQt6FFmpegStub-va.so.2", True),
        ("win32", r"PySide6\plugins\multimedia\ffmpegmediaplugin.dll", True),
        ("win32", r"PySide6\QtCore.pyd", True),
        ("win32", "icuuc.dll", False),
    ],
)
def test_qt_is_let_in_by_name(platform, place, wanted):
    assert kept(platform, place) == wanted


def test_every_part_of_qt_that_the_program_imports_is_shipped():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "ui").rglob("*.py"))
    imported = set(re.findall(r"PySide6\.(Qt\w+)", source))
    assert "QtPrintSupport" in imported
    assert [name for name in imported if not kept("win32", f"PySide6/{name}.pyd")] == []


def test_the_system_keeps_its_own_libraries():
    assert not kept("linux", "libstdc++.so.6", "/lib/libstdc++.so.6")
    assert kept("linux", "libxcb-cursor.so.0", "/lib/libxcb-cursor.so.0")
    assert not kept("win32", "mscms.dll", r"C:\Windows\System32\mscms.dll")


def test_a_link_goes_with_its_library():
    place = "PySide6/Qt/lib/libQt6Pdf.so.6"
    assert shipped([(place, "/env/site-packages/x", "BINARY"), ("libQt6Pdf.so.6", place, "SYMLINK")], "linux") == []


def test_the_build_stops_when_qt_needs_a_part_that_was_left_out():
    plugin = [("PySide6/plugins/multimedia/ffmpeg.dll", "source", "BINARY")]
    check_links(plugin, lambda _: ["Qt6Quick.dll", "kernel32.dll"])
    with pytest.raises(SystemExit, match="needs Qt6Charts"):
        check_links(plugin, lambda _: ["Qt6Charts.dll"])


def test_only_a_licence_with_no_other_choice_is_gpl():
    assert all(map(only_gpl, ["GPL-3.0-only", "AGPL-3.0-only OR GPL-2.0-only", "MIT AND GPL-2.0-or-later"]))
    assert not any(map(only_gpl, ["MIT", "", "LGPL-3.0-only OR GPL-2.0-only", "GPL-3.0 WITH GCC-exception-3.1"]))


def test_notices_hold_the_text_of_what_is_bundled_and_no_other(tmp_path):
    write_notices(tmp_path / "notices", ["click.core", "json"], [])
    text = (tmp_path / "notices").read_text(encoding="utf-8")
    assert all(words in text for words in ("Pallets", "SIL OPEN FONT", "LESSER GENERAL", "Python Software Foundation"))
    assert "pydantic" not in text


def test_the_uninstaller_names_each_file_and_empties_no_folder(tmp_path):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "_internal" / "$a.dll").touch()
    assert removal_lines(tmp_path) == [r'Delete "$INSTDIR\_internal\$$a.dll"', r'RMDir "$INSTDIR\_internal"']


def test_the_deb_starts_the_program_that_it_installs(tmp_path):
    (folder := tmp_path / "frozen").mkdir()
    (folder / "binquire-app").touch(mode=0o700)
    lay_out_debian(folder, tree := tmp_path / "tree", "amd64")
    command = (tree / "usr/share/applications/binquire.desktop").read_text().split("Exec=")[1].split()[0]
    program = tree / (tree / "usr/bin" / command).readlink().relative_to("/")
    assert program.stat().st_mode & 0o777 == 0o755
    assert f"Version: {product_version()}\n" in (tree / "DEBIAN/control").read_text()
    assert product_version() == VERSION
