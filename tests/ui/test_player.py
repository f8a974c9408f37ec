import multiprocessing

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.ui.kiosk.harness import tone, until
from ui.application import application
from ui.player import Player


def stop_new_players():
    application()
    (window := QWidget()).show()
    for _ in range(30):
        player = Player(window)
        player.open("a.wav", tone(5))
        player.play()
        until(player.position)
        player.stop()
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_A)  # waits for the audio thread, and keeps Python's lock
        player.unload()


def test_stopping_a_sound_for_the_first_time_does_not_deadlock():
    process = multiprocessing.get_context("spawn").Process(target=stop_new_players)
    process.start()
    process.join(120)
    process.kill()
    assert process.exitcode == 0
