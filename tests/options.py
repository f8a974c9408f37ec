"""A small choice experiment, and answers to it with no model behind them."""

from engine.study.records import Answer, Presentation
from storage.file import codes, schema, sittings
from storage.opening import open_study

CLINICS = """
title = "Clinics"

[[question]]
id = "q"
kind = "pair"
text = "Which clinic would you go to?"

[[attribute]]
id = "price"
levels = [5, 10, 20]
unit = "£"
better = "first"

[[attribute]]
id = "provider"
text = "Who sees you"
levels = ["nurse", "doctor", "midwife"]
"""
NURSE, DOCTOR, MIDWIFE = "price=5;provider=nurse", "price=10;provider=doctor", "price=20;provider=midwife"


def choose(study, code, *pairs, test=False):
    with open_study(study, to_write=True) as file, file.writing():
        sitting = sittings.add_sitting(
            file, respondent=schema.new_id(), code=code, withdrawal_code=codes.withdrawal_code(), groups={},
            context="", language="en", step=1, test=test,
        )  # fmt: skip
        for left, right in pairs:
            shown = Presentation("pair", "q", left=left, right=right, purpose="random")
            sittings.add_answer(
                file, sitting, sittings.add_presentation(file, sitting, "", shown), Answer(shown, "left", 3)
            )
        sittings.add_ending(file, sitting, "left")
