# PyInstaller: one folder with the console and the windowed program, and on macOS the app bundle too.

import os
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, str(Path(SPECPATH).parent))
from build_spec import contents
from build_spec.notices import write_notices
from build_spec.product import AUTHORS, CONSOLE, ICONS, ROOT, VERSION, WINDOWED, write_icons

SOURCE_ONLY = {".py", ".pyc", ".ts"}
DATA = [ROOT / "pyproject.toml"]  # it holds the version
DATA += [path for path in (ROOT / "resources").rglob("*") if path.is_file() and path.suffix not in SOURCE_ONLY]
STARTS = {CONSOLE: ROOT / "main.py", WINDOWED: ROOT / "build_spec" / "windowed.py"}

analysis = Analysis(
    [str(path) for path in STARTS.values()],
    pathex=[str(ROOT)],
    datas=[(str(path), str(path.parent.relative_to(ROOT))) for path in DATA],
    hiddenimports=collect_submodules("chardet"),  # its compiled modules import each other out of sight
    excludes=contents.EXCLUDED_MODULES,
)
files = contents.shipped([*analysis.binaries, *analysis.datas], sys.platform)
contents.check_links(files, lambda source: [name for name, _ in get_imports(source)])

notices = Path(workpath, "THIRD-PARTY-NOTICES.txt")
write_notices(notices, [name for name, _, _ in analysis.pure], files)
files += [(notices.name, str(notices), "DATA"), ("LICENSE.txt", str(ROOT / "LICENSE"), "DATA")]
write_icons()


def windows_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {
        "CompanyName": AUTHORS,
        "FileDescription": "Binquire",
        "FileVersion": VERSION,
        "LegalCopyright": f"{AUTHORS}, MIT licence",
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Binquire",
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    version = info.VSVersionInfo(ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers), kids=parts)
    return {"icon": str(ICONS / "binquire.ico"), "version": version}


def program(name):
    others = {path.stem for other, path in STARTS.items() if other != name}
    return EXE(
        modules,
        [script for script in analysis.scripts if script[0] not in others],
        [("X utf8", None, "OPTION")],  # or Windows would write to a pipe in a code page that lacks most scripts
        exclude_binaries=True,
        name=name,
        console=name == CONSOLE,
        upx=False,
        codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        entitlements_file=str(ROOT / "build_spec" / "entitlements.plist") if sys.platform == "darwin" else None,
        **(windows_details(name) if sys.platform == "win32" else {}),
    )


modules = PYZ(analysis.pure)
folder = COLLECT(program(CONSOLE), program(WINDOWED), files, name="binquire", upx=False)

if sys.platform == "darwin":
    STUDY = "org.binquire.study"
    BUNDLE(
        folder,
        name="Binquire.app",
        icon=str(ICONS / "binquire.icns"),
        bundle_identifier="org.binquire.Binquire",
        version=VERSION,
        info_plist={
            "CFBundleExecutable": WINDOWED,
            "CFBundleVersion": VERSION,
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "14.4",
            "NSHighResolutionCapable": True,
            "NSMicrophoneUsageDescription": "Binquire records only when you press Record in the editor.",
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Binquire study",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [STUDY],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": STUDY,
                    "UTTypeDescription": "Binquire study",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["binquire"]},
                }
            ],
        },
    )
