"""The words that give a poor question away, in English and in both scripts of Chinese. The lists are model-written."""

# ruff: noqa: RUF001

from collections.abc import Mapping
from dataclasses import dataclass

from engine.study.definition import BINARY_KINDS


@dataclass(frozen=True)
class Pattern:
    rule: str
    regex: str  # a group named "at" narrows the words at fault
    instead: str | None = None  # words that would mend it
    kinds: tuple[str, ...] = BINARY_KINDS
    unless_bounded: bool = False  # no fault where the text names a near period
    about_oneself: bool = False  # only there, and only where no plainer pattern of its rule was found
    whole: bool = False  # also reads quotations and set phrases


@dataclass(frozen=True)
class Patterns:
    patterns: tuple[Pattern, ...]  # of two that match the same words, the earlier is reported
    harmless: str  # a regex for set phrases that only look like a fault
    period: str  # a regex for a near period
    examples: Mapping[str, str]  # by rule


def _words(alternatives: str) -> str:
    return rf"\b(?:{alternatives})\b"


_NOT = r"(?:\w+n['’]t|cannot|not)"
_FEW = r"(?:\d+|one|two|three|four|five|six|seven|ten|twelve|fourteen|twenty|thirty|few)"

ENGLISH = Patterns(
    (
        Pattern("leading", _words(rf"{_NOT} you (?:think|agree|feel|say)|(?:do|would) you agree|obviously|surely")),
        Pattern("leading", rf", (?P<at>{_NOT} (?:it|you|they)|right)\?"),
        Pattern("number", _words(
            r"how (?:many|much|often|long|old|far|well|likely)|to what (?:extent|degree)|on a scale|percent(?:age)?"
            r"|out of (?:\d+|five|ten)|from (?:\d+|zero|one) to (?:\d+|five|seven|ten)|number of times"
            r"|(?<!heart )(?<!frame )rate|give (?:it |this )?a (?:score|mark|grade)"
        )),
        Pattern("number",
                r"^\W*(?P<at>how (?!do|does|did|is|are|was|were|would|can|could)\w+) (?:is|are|was|were|do)\b"),
        Pattern("yes_or_no", r"^\W*(?P<at>what|why|which|who|where|how|describe|explain)\b", kinds=("yesno",)),
        Pattern(
            "choice", r"^\W*(?P<at>is|are|was|were|do|does|did|can|could|would|will|has|have|why)\b"
            r"(?!.*\b(?:which|or)\b)", kinds=("pair",), whole=True,
        ),
        Pattern("local", _words("overall(?=[,?.]| (?:is|are|do|does|which)\\b)|in general|generally(?: speaking)?"
                                "|on the whole|all in all|all things considered|as a whole"), ""),
        Pattern("local", _words(
            "overall|your (?:whole |entire )?life|in life|most people|the average person|everyone|everybody"
            "|the public|society|in the long run|in the future"
        )),
        Pattern("time", _words("recently|lately|these days|nowadays"), "in the last 7 days", unless_bounded=True),
        Pattern("time", _words(
            "usually|often|frequently|regularly|sometimes|occasionally|rarely|seldom|typically|normally"
            rf"|(?:last|past) (?:{_FEW} )?years?|(?:last|past) {_FEW} months"
        )),
        Pattern("time", _words("always|never|ever|in the past"), unless_bounded=True),
        Pattern("time", r"^\W*(?P<at>did you|were you|have you (?:been|had|felt|\w+ed))\b",
                unless_bounded=True, about_oneself=True),
        Pattern("one_thing", _words("and/or|and|or|as well as|but also")),
        Pattern("one_thing", r"\?\s+(?P<at>[^?]+\?)"),
        Pattern("concrete", _words(
            "quality|excellent|effective|satisfied|satisfactory|satisfaction|appropriate|adequate|superior|optimal"
            "|well-?being|user-friendly|intuitive|successful|valuable|performance"
            r"|(?:good|better|best|bad|worse|worst)(?=\s*(?:[?.,!]|$|overall|in general))"
        )),
        Pattern("negative", _words(_NOT), kinds=("yesno",)),
        Pattern("long", r"^\s*(?:\S+\s+){25}(?P<at>\S.*)", whole=True),
    ),
    harmless=_words(
        r"black and white|back and forth|up and down|pins and needles|more or less|yes or no|or not|or (?:more|less)"
        r"|(?:between|both) \w+ and \w+|(?:left|a|first|this|top)(?: \w+)?,? or (?:the )?(?:right|b|second|that|bottom)"
    ),
    period=_words(
        rf"now|today|tonight|yesterday|this (?:morning|afternoon|evening|week|visit)|at the moment|since \w+|just"
        rf"|(?:last|past) (?:{_FEW} )?(?:night|minutes?|hours?|days?|weeks?|month|meal)"
    ),
    examples={
        "local": "Can you find the way out on this sign?",
        "one_thing": "Is the text easy to read?",
        "concrete": "Which picture is sharper?",
        "time": "Did you wake up during last night?",
        "number": "Could you fall asleep right now?",
        "negative": "Can you read the smallest line?",
        "leading": "Is this easy to read?",
        "yes_or_no": "Can you read the heading?",
        "choice": "Which one is easier to read?",
        "long": "Which one is easier to read?",
    },
)  # fmt: skip

_COUNT = r"[\d一二兩两三四五六七八九十半幾几]"

CHINESE = Patterns(
    (
        Pattern("leading", "[難难]道|不[覺觉]得|不[認认][為为]|不是[嗎吗]|[對对]吧|[顯显]然|大家都|是否同意"),
        Pattern("number", (
            r"多少|多久|多常|有多(?![餘余媒種种個个])|百分之|打分|[評评]分|程度|\d+\s*[到至~～-]\s*\d+\s*分(?![鐘钟])"
            r"|(?<![這这前好去近十])[幾几](?:次|分|天|[個个]|小[時时]|[歲岁])"
        )),
        Pattern(
            "yes_or_no", r"(?P<at>[為为]什[麼么]|什[麼么]|怎[麼么][樣样]?|如何|哪)(?!.*[嗎吗])", kinds=("yesno",)
        ),
        Pattern("choice", r"^(?!.*(?:哪|何者|[誰谁]|[還还]是)).*?(?P<at>[嗎吗]|是否|[為为]什[麼么])",
                kinds=("pair",), whole=True),
        Pattern("local", "(?:[整總总][體体]|一般|[總总]的)(?:而言|[來来][說说看])|[整總总][體体]上|大致上", ""),
        Pattern("local", "[整總总][體体]|大(?:多[數数]|部分)的?人|所有人|一般人|社[會会]|一生|[未將将][來来]"),
        Pattern("time", "最近(?!的[那一])(?=.*[吗没觉过这会])|近来", "过去七天", unless_bounded=True),
        Pattern("time", "最近(?!的[那一])|近來", "過去七天", unless_bounded=True),
        Pattern("time", (
            "[經经時时通平]常|常常|有[時时]候?(?![間间])|偶[爾尔]|很少|平[時时]|去年"
            f"|[過过]去{_COUNT}+年|[過过]去[三四五六幾几3-9][個个]月"
        )),
        Pattern("time", "[總总]是|[從从][來来不未]|曾[經经]|以前", unless_bounded=True),
        Pattern("one_thing", "[並并而]且|以及|或者|或是|[既又][^，。？?]{1,6}又|且|或|和|[與与]|及"),
        Pattern("one_thing", r"[？?]\s*(?P<at>[^？?]+[？?])"),
        Pattern("concrete", (
            "品[質质]|[質质]量|[優优][秀良]|[滿满]意|有效|良好|水[準准平](?![線线])|表[現现]|幸福|[恰適适][當当]"
            r"|(?:更|比?[較较]|最|很)[好差](?=[嗎吗呢]?\s*(?:[？?。]|$))"
        )),
        Pattern("concrete", "好不好(?=[？?]|$)", whole=True),
        Pattern("negative", "(?P<at>不(?:是|[會会]|想|能|喜[歡欢]|需要|同意)|[沒没]有|[並并]非|[無无]法).*[嗎吗]",
                kinds=("yesno",)),
        Pattern("long", r"^.{45}(?P<at>.+)", whole=True),
    ),
    harmless=(
        "(?P<verb>.)[不沒没](?P=verb)|[溫温暖柔緩缓飽饱平總总隨随]和|和[平諧谐善藹蔼氣气]|[參参][與与]|[與与]否"
        "|[不普涉提]及|及[時时格]|或[許许]"
        "|[和與与][^，。？?]{1,10}?(?:一[樣样起致]|相[比同符似]|比起|之[間间]|[說说][話话]|聊天|哪)"
    ),
    period=(
        "[現现]在|此刻|目前|今[天早晚日]|昨[天晚]|[剛刚][才剛刚]|[這这本上][週周]|[這这]次"
        f"|{_COUNT}+[個个]?(?:分[鐘钟]|小[時时]|天|[週周]|星期)"
    ),
    examples={
        "local": "你能在這張告示上找到出口嗎？",
        "one_thing": "這些字容易讀嗎？",
        "concrete": "哪一張比較清晰？",
        "time": "你昨晚半夜醒來過嗎？",
        "number": "你現在睡得著嗎？",
        "negative": "你看得清楚最小的那一行嗎？",
        "leading": "這個容易讀嗎？",
        "yes_or_no": "你看得清楚標題嗎？",
        "choice": "哪一個比較容易讀？",
        "long": "哪一個比較容易讀？",
    },
)  # fmt: skip
