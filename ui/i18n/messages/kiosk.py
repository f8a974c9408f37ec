"""About sittings, playing media and readiness for fieldwork."""

from ui.i18n.text import mark

_SHAPES = 'Send {{"start": {{"respondent": "r1"}}}}, {{"answer": "left", "seconds": 2.1}} or {{"leave": true}}.'

MESSAGES: dict[str, str | tuple[str, str]] = {
    "microphone.none": mark("This laptop has no microphone. Plug one in, or choose a sound file."),
    "microphone.not_allowed": mark("Binquire may not use the microphone. Allow it in the system's privacy settings."),
    "microphone.not_opened": mark(
        "The microphone did not open. Close other programs that use it, and check the system's privacy settings."
    ),
    "microphone.silence": mark("No speech was heard. Check that the microphone is not muted, and speak closer to it."),
    # Sittings
    "sitting.nothing_to_ask": mark(
        "{path}: this study has no pair, yes/no or statement question to ask. Add one with `edit`."
    ),
    "sitting.file_damaged": mark("{path}: the file is damaged. Close it and open it again to recover it."),
    "sitting.code_of_machine": mark('The code "{code}" is a machine\'s. Use another.'),
    "sitting.code_of_person": 'The code "{code}" is a person\'s. Use another.',
    "sitting.no_machines": "A machine can judge only stimuli, and here people answer about themselves.",
    "sitting.none_to_resume": "There is no unfinished sitting to resume. Start a new one.",
    "sitting.no_question": "No question is waiting for an answer. Start a sitting first.",
    "sitting.wrong_answer": 'This question takes {others:list12} or "{last}".',
    "sitting.wrong_seconds": "The seconds must be a number from 0 up.",
    "sitting.confidence_of_person": "Only a machine gives a confidence. Start its sitting as a machine's.",
    "sitting.nothing_to_undo": "There is no answer to undo.",
    # The command `drive`
    "drive.not_json": f"That line is not JSON in UTF-8. {_SHAPES}",
    "drive.not_object": f"That line is no JSON object. {_SHAPES}",
    "drive.unknown": f"That is no known message. {_SHAPES}",
    "drive.nobody_to_leave": "No sitting is open, so nobody can leave. Start one first.",
    "drive.start_keys": (
        '"start" takes an object with respondent, and optionally group, context, language, machine and returning.'
    ),
    "drive.no_respondent": '"start" needs the respondent\'s code, as in {{"start": {{"respondent": "r1"}}}}.',
    "drive.other_open": 'Another respondent\'s sitting is open. Send {{"leave": true}} first.',
    "drive.not_true_or_false": '"{key}" must be true or false.',
    "drive.not_text": '"{key}" must be text, without null characters.',
    "drive.wrong.seconds": '"seconds" must be a number from 0 up.',
    "drive.wrong.confidence": '"confidence" must be a number from 0 to 1.',
    # The program and the kiosk.
    "program.no_display": (
        "There is no display to open a window on. Run this on a desktop, or use the commands that need none: new, "
        "drive, import and export. Add --help to list them all."
    ),
    "program.crashed": mark(
        "Binquire closed unexpectedly last time. Stored answers are safe. Please report it, with {log}, which holds "
        "no answers."
    ),
    "kiosk.own_fault": mark("Binquire met a fault of its own: {error}."),
    "kiosk.sound_lost": mark("The sound output “{name}” has gone. Connect it or another, then try again."),
    "kiosk.stopped": mark("The kiosk has stopped. {why}"),
    "kiosk.test": mark(
        "This is a test, and its answers stay out of the scores. Leave the kiosk before anyone real takes part."
    ),
    "kiosk.groups": mark(
        "This study has groups. Choose each respondent's here before you hand over, or they will have none."
    ),
    "kiosk.partly_erased": mark(
        "{code} erased the answers of one visit. Those of earlier visits stay. Ask whether they should go too; "
        "if so, leave the kiosk and choose Study > Withdraw by code."
    ),
    "kiosk.media_fault": mark("“{file}” did not play. No answer was taken on it. {why}"),
    "kiosk.cropped": mark("“{file}” is too large to show whole, pixel for pixel. Crop it, or use a larger screen."),
    # Why a stimulus failed in a sitting, as it is stored
    "playback.no_picture": "The picture could not be decoded.",
    "playback.no_frame": "No frame came out. Save it again as MP4 with H.264.",
    "playback.no_sound": "No sound came out.",
    "playback.no_track": "It holds no sound or picture that can be played.",
    "playback.stalled": "It did not play within ten seconds.",
    "playback.no_backend": mark(
        "This laptop lacks what plays sound and video. On an N edition of Windows, add the Media Feature Pack under "
        "Optional features in Settings. Otherwise install Binquire again."
    ),
    # What is wrong with a file, to follow its name
    "clip.no_backend": mark("cannot be played. {why}"),
    "clip.crashed": mark("does not play: the decoder stopped on it. Save it again as WAV, MP3 or MP4."),
    "clip.empty": mark("does not play: no sound or picture comes out of it. Save it again as WAV, MP3 or MP4."),
    "clip.av1": mark(
        "is AV1 video, of which the kiosk can show no frame. Save it again as MP4 with H.264 video and AAC sound."
    ),
    "clip.no_frame": mark(
        "is a video of which the kiosk can show no frame. Save it again as MP4 with H.264 video and AAC sound."
    ),
    "clip.no_sound": mark("has a sound track that does not play. Save it again as MP4 with H.264 video and AAC sound."),
    "readiness.damaged": mark("is damaged in the study file. Add it again."),
    "readiness.not_drawn": mark("cannot be drawn on this laptop. Save it again as PNG or JPEG."),
    # Advice on sounds and videos
    "clip.hdr": mark(
        "HDR video will look pale or dim in the kiosk: {names:list}. Save it again as SDR, or turn HDR off in the "
        "camera."
    ),
    "clip.silent": mark("Nothing can be heard in {names:list}. Unless silence is meant, record it again."),
    "clip.louder": mark(
        '"{loudest}" is {decibels:.0f} dB louder than "{quietest}", which can sway answers. Unless that is meant, '
        'tick "Play sounds equally loud" in the Editor, or set kiosk.lab.equal_loudness = true.'
    ),
    # The readiness check
    "readiness.wording_unchecked": "Only English and Chinese are checked, not {tags:list}.",
    "readiness.no_question": mark("There is no question that the kiosk can ask. Add a pair or yes/no question."),
    "readiness.imported_only": mark("The kiosk does not ask {names:list}: grades and categories are imported."),
    "readiness.texts_missing": (
        '"{tag}" has no {keys:join, } of its own.',
        mark('"{language}" has no {keys:join, } of its own.'),
    ),
    "readiness.stimuli_untranslated": (
        'In "{tag}", the text of {names:list} is untranslated.',
        mark('In "{language}", the text of {names:list} is untranslated.'),
    ),
    "readiness.words_untranslated": (
        "In {language}, {n} of the kiosk's own words will show in English. Add them to languages.{tag}.words.",
        mark(
            "In {language}, {n} of the kiosk's own words will show in English. Add them under Languages in the Editor."
        ),
    ),
    "readiness.disk_full": mark(
        "The disk of {folder} has {free:,} MB free, and answers and backups need {needed:,} MB. Free some space."
    ),
    "readiness.unsafe_folder": mark("The study is in {risk}. Move it to this laptop's own disk."),
    "readiness.on_a_stick": mark("The study is on a stick. Copy it to this laptop's own disk."),
    "readiness.no_pin": mark("There is no staff PIN, so anyone can leave the kiosk."),
    "readiness.no_consent": mark("There is no consent page."),
    "readiness.no_glyphs": mark(
        "No font on this laptop has {characters}, so boxes would show in the language “{tag}”, as in “{text}”. "
        "Install a font for that script, or change the text."
    ),
    "readiness.and_more": mark("{characters} and more"),
    "readiness.no_speakers": mark(
        "This study plays sound, but this laptop has no sound output. Connect speakers or headphones."
    ),
    "readiness.unspoken": mark(
        "In {language} these cannot be spoken: {parts:join, }. Record them, or install a system voice for it."
    ),
    "unspoken.consent": mark("the consent page"),
    "unspoken.questions": mark("the questions ({n})"),
    "unspoken.stimuli": mark("the stimuli's texts ({n})"),
    "unspoken.protocol": mark("the background questions, their options, ratings' ends and introductions ({n})"),
    "unspoken.words": mark("the kiosk's own words ({n})"),
    "unspoken.code": mark("the code for withdrawing"),
}
