"""A definition with options, screening, arms or parts is either accepted whole or refused in the author's terms."""

import re
from random import Random

import tomlkit

from engine.study.problems import InputError
from engine.study.validation.askable import never_asked
from engine.study.versions.editing import forbidden_edits
from engine.study.versions.keys import flatten, unflatten
from engine.study.versions.retiring import carry_over
from engine.study.wording.advice import check_wording
from storage.definitions import read_source
from tests.stress import generated, protocols
from tests.stress.generated import seeds
from ui.i18n.wording import english, word

NOT_THE_AUTHORS = re.compile(r"\(first\)|has no id\)|Input should")


@seeds(2)
def test_a_mistaken_protocol_is_read_or_refused_in_words(tmp_path, seed):
    random, path, read = Random(seed), tmp_path / "study.toml", 0
    for _ in range(40):
        raw = protocols.definition(random)
        for _ in range(random.choice([0, 0, 1, 1, 3])):
            random.choice([protocols.confuse, generated.spoil_values])(random, raw)
        path.write_text(tomlkit.dumps(raw), encoding="utf-8")
        try:
            definition = read_source(path).definition
        except InputError as error:
            said = [english(problem) for problem in error.problems]
            assert said and all(map(word, error.problems))
            assert not [text for text in said if NOT_THE_AUTHORS.search(text) or not text.startswith(str(path))]
        else:
            read += 1
            assert unflatten(flatten(definition, {}))[0].model_dump() == definition.model_dump()
            assert not list(forbidden_edits(definition, carry_over(definition, definition)))
            assert all(map(english, never_asked(definition)))
            assert all(wording.question for wording in check_wording(definition))
    assert 0 < read < 40
