"""A study that has every screen, and a walk through them all."""

from tests.ui.kiosk.harness import Key, study, tone, until

TEXTS = {
    "en": (
        "Which of these two notices is easier to understand?",
        "Please wait here until the nurse calls your number. ",
    ),
    "zh-Hant": ("這兩則告示，哪一則比較容易看懂？", "請在這裡等候，護理師叫到您的號碼時再進入診間。"),
    "ar": ("أي هذين الإعلانين أسهل في الفهم؟", "يرجى الانتظار هنا حتى تنادي الممرضة على رقمك الخاص. "),
}
MEDIA = {"tone.wav": tone(0.05)}


def grand_study(language, text_size):
    """Its stimuli have 300 words and a dozen, and it offers three languages."""
    question, sentence = TEXTS[language]
    kiosk = (
        f'text_size = {text_size}\nconsent = "{sentence * 12}"\nreasons = true\nrest_every = 1\npin = "2580"\n'
        'lab.volume_check = "tone.wav"'
    )
    stimuli = "".join(f'[[stimulus]]\nid = "s{n}"\ntext = "{sentence * (34 if n % 2 else 1)}"\n' for n in range(6))
    others = "".join(
        f'[languages.{tag}]\nconsent = "{texts[1]}"\nquestions.q = "{texts[0]}"\nquestions.y = "{texts[0]}"\n'
        for tag, texts in TEXTS.items()
        if tag != language
    )
    return study(
        kiosk,
        question=f'[[question]]\nid = "q"\nkind = "pair"\ntext = "{question}"\n'
        f'[[question]]\nid = "y"\nkind = "yesno"\ntext = "{question}"\n',
        stimuli=stimuli,
        most=9,
        top=f'language = "{language}"',
        more='[[practice]]\nquestion = "q"\nleft = "s0"\nright = "s1"\n'
        f'[[practice]]\nquestion = "y"\nstimulus = "s1"\n{others}',
    )


def walk(k):
    """Stops on each of the respondent's screens."""
    enter = Key.Key_Return
    yes, no = (Key.Key_Right, Key.Key_Left) if k.view.theme.rtl else (Key.Key_Left, Key.Key_Right)
    if k.page == "staff":
        k.press(enter)
    stopping = (Key.Key_Escape, yes, yes, yes, enter)
    for key in (enter, enter, enter, enter, yes, yes, enter, yes, enter, enter, *stopping):
        until(lambda: k.controller.playback.ready and not k.controller.playback.playing)
        yield k.page
        k.press(key)
    k.press(enter, no)
    yield k.page
    k.press(enter, enter)
    k.wait(1000)
    yield k.page
    flow = k.window.flow
    # These follow from mishaps that other tests bring about.
    mishaps = {"reminder": "clock", "fault": "silent", "resume": "person", "wait": "person"}
    for name, icon in mishaps.items():
        screen = flow.pages.page(name, icon)
        if name == "resume":
            screen = flow._ask_if_same()
        elif name != "wait":
            flow.pages.one_choice(screen, "go_on", flow.welcome)
        k.controller.show(screen)
        k.settle()
        yield k.page
    for unheard in (False, True):
        k.controller.show(flow.halted(unheard=unheard))
        k.settle()
        yield k.page
