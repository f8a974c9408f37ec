"""About the study file, its backups and the disk."""

from ui.i18n.text import mark

MESSAGES: dict[str, str | tuple[str, str]] = {
    "backup.failed": mark("{path} is stored, but its backup could not be brought up to date. {causes:join }"),
    "backup.busy": mark("Another program is busy with this study's backups. Close it."),
    "backup.holds_more": (
        (
            "{path} lacks answers that {gone} held, which is gone. To bring them back from this laptop's backups, run"
            " `binquire restore`."
        ),
        mark(
            "{path} lacks answers that {gone} held, which is gone. To bring them back, choose Restore from backups "
            "under Data."
        ),
    ),
    "backup.brought_back": mark(
        "{path} was an older copy. This laptop's backups held {answers:#answer} that it lacked, and they have "
        "been brought back."
    ),
    "backup.not_brought_back": mark(
        "{path} could not be brought up to date from this laptop's backups. {causes:join }"
    ),
    "clock.wrong": mark(
        "This laptop's clock says {year}. Answers are stored safely and in order, but their dates are wrong."
    ),
    "copy.unverified": mark(
        "{path}: the copy could not be written and read back, so the one before it was kept. Check that the disk "
        "is attached and has free space, then try again."
    ),
    "disk.unwritable": mark(
        "{path}: could not be written ({reason}). Nothing stored earlier is lost. Check that the disk is "
        "attached, has free space and is not read-only."
    ),
    "disk.no_folder": mark(
        "{path}: could not be written, since there is no folder {folder}. Nothing stored earlier is lost. "
        "Check that the disk is attached, or make the folder."
    ),
    "disk.system_error": "{reason}",
    "draft.set_aside": mark("Unsaved edits could not be read, and are set aside as {path}."),
    "file.missing": mark("{path}: there is no such file. Check the name."),
    "file.not_a_study": (
        "{path}: this is not a Binquire study. Choose a .binquire file, or make one with `new`.",
        mark("{path}: this is not a Binquire study. Choose a .binquire file, or make a new study."),
    ),
    "file.altered": mark("{path}: damage or another program changed this study's tables. Use a copy from before."),
    "file.damaged": (
        "{path}: it is damaged, cut short or was edited. Copy it again, or run `binquire restore`.",
        mark("{path}: it is damaged, cut short or was edited. Copy it again, or restore it from the File menu."),
    ),
    "file.newer_format": mark("{path}: a newer release of Binquire wrote this study. Update Binquire to open it."),
    "file.in_use": mark(
        "{path}: this study is already open for asking in another window or program. Close that first."
    ),
    "file.exists": mark("{path}: this file already exists, and is never overwritten. Choose another name."),
    "file.unreadable_definition": mark(
        "{path}: its definition cannot be read. If a newer release edited it, update Binquire."
    ),
    "folder.synced": mark("a synced folder"),
    "folder.network": mark("a network folder"),
    "folder.no_asking": mark(
        "{path}: {folder} is a synced folder, where answers would be uploaded and could be lost. Copy the study "
        "to a folder outside it, and ask from the copy."
    ),
    "folder.unsafe": (
        (
            "{path} is in {folder}, where a study in use can be damaged and withdrawn answers linger. Move it to a "
            "folder on this laptop's own disk, and use `binquire sync` to share it."
        ),
        mark(
            "{path} is in {folder}, where a study in use can be damaged and withdrawn answers linger. Move it to a "
            "folder on this laptop's own disk, and use Sync to share it."
        ),
    ),
    "folder.missing": mark("{path}: there is no folder {folder}. Make it first, or choose another."),
    "merge.other_study": mark("{source}: this is a different study from {target}. Merge only copies of one."),
    "merge.record_differs": mark(
        "{source}: its {table} {id} differs from the one with that id in {target}. One of the two files is "
        "damaged or was edited. Nothing was merged; leave that file out."
    ),
    "passphrase.ask": (
        "{path}: {cause}. Type it when asked, or put it in BINQUIRE_PASSPHRASE.",
        mark("{path}: {cause}. Try again, and type it when asked."),
    ),
    "passphrase.changed": mark("this study was given a new passphrase after this copy was made"),
    "passphrase.wrong": mark("that passphrase does not open this study"),
    "passphrase.needed": mark("this study is locked with a passphrase"),
    "passphrase.older": mark("{path}: {source} has a newer passphrase. Open that copy first, then try again."),
    "passphrase.too_short": mark("The passphrase is too short. Use at least {least} characters, such as four words."),
    "passphrase.taken": mark(
        "{path} is now locked with the study's newest passphrase, and so are this laptop's backups."
    ),
    "recovery.rebuilt": mark(
        "{path} was damaged. It has been rebuilt from {source}, and holds {answers:#answer}.{kept} Sync or merge "
        "with another copy to bring back anything else."
    ),
    "recovery.remade": mark(
        "{path} was missing. It has been rebuilt from {source}, and holds {answers:#answer}.{kept} Sync or merge "
        "with another copy to bring back anything else."
    ),
    "recovery.both": mark("this laptop's backups and what could be read"),
    "recovery.backups": mark("this laptop's backups"),
    "recovery.readable": mark("what could be read"),
    "recovery.kept": mark(" The damaged file is kept as {path} until someone withdraws."),
    "recovery.impossible": mark(
        "{path}: too little of the study can be read, and this laptop has no backup of it. Nothing was changed. "
        "Use a copy from the stick or another laptop."
    ),
    "reimport.respelling": mark("{new} as {old}"),
    "reimport.respelt": mark("Taken as respondents whom the study has in another spelling: {pairs:list}."),
    "reimport.damaged_code": mark(
        'the respondent "{code}" looks like {what}, so it is not known who this is. Import the table as it was '
        "first saved, with any new rows added and its codes kept as text. If it really is the code, put a letter "
        "before it."
    ),
    "reimport.two_people": mark(
        '"{code}" may be two people here: an earlier table had two codes that a spreadsheet writes alike, as it '
        "does 007 and 7. Import the table as it was first saved, with any new rows added and its codes kept as "
        "text."
    ),
    "reimport.renamed": mark(
        '"{code}" has the very answers and times of "{other}" in the study, so the code seems to have been '
        "changed. Import the table as it was first saved, with any new rows added and its codes kept as text."
    ),
    "sqlite.failed": mark("{path}: {cause}, then try again. Nothing stored earlier is lost."),
    "sqlite.full": mark("the disk is full. Free some space"),
    "sqlite.read_only": mark("the file or its folder is read-only, or the file was moved. Use a folder of your own"),
    "sqlite.out_of_reach": mark("the file or its folder is read-only or out of reach. Use a folder of your own"),
    "sqlite.busy": mark("another program is holding the file. Close it"),
    "sqlite.disk_failed": mark("the disk failed, is full or was removed. Check it"),
    "sqlite.constraint": mark("a record does not fit, as when its respondent has just withdrawn. Open the study again"),
    "sqlite.other": mark("SQLite says: {reason}. Check the file"),
    "stick.name_taken": mark("{path}: this file is in the way. Choose another folder, such as the stick's."),
    "stick.damaged_kept": mark(
        "{path} was damaged. What could be read was merged, and the file is kept as {aside}. Sync the other "
        "laptops again to bring back anything else."
    ),
    "stick.damaged_dropped": mark(
        "{path} was damaged. What could be read was merged, and the file is not kept, since it may hold withdrawn"
        " answers. Sync the other laptops again to bring back anything else."
    ),
    "stick.missing": mark("{path}: there is no such folder. Put the stick in, and name its folder."),
    "withdrawal.unwritable_copy": mark(
        "{path} holds people who withdrew, and cannot be written. They are left out. Delete this copy."
    ),
    "withdrawal.older_copy": mark("Erased {answers:#answer} of people who withdrew from {path}, an older copy."),
}
