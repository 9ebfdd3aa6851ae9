import re
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from judge.pictures.drawing import draw_picture
from judge.pictures.scenes import AREAS, all_scenes, measured
from scripts.measure_pictures import measure
from scripts.preview_pictures import layout_faults, word_faults


@pytest.mark.parametrize("area", AREAS)
def test_the_saved_measures_are_those_of_the_art(area):
    assert measure(area) == measured(area), f"Run: python -m scripts.preview_pictures {area}"


@pytest.mark.parametrize("picture", all_scenes())
def test_a_card_is_well_laid_out_and_names_nothing(picture):
    scene, svg = all_scenes()[picture], draw_picture(picture)
    assert not list(layout_faults(scene, measured(scene.area)["bounds"]))
    assert "OpenMoji" in "".join(ElementTree.fromstring(svg).itertext())
    assert not re.search(r'<title|<desc|<text| id="(?!a[0-9a-f]{8}")', svg)


def test_each_area_has_twenty_cards():
    assert Counter(scene.area for scene in all_scenes().values()) == dict.fromkeys(AREAS, 20)


@pytest.mark.parametrize("picture", all_scenes())
def test_a_card_offers_thirty_words_and_two_for_each_throw_in_each_language(picture):
    assert not list(word_faults(all_scenes()[picture]))


@pytest.mark.parametrize(
    ("place", "fault"),
    [({"x": 40, "y": 80}, "floats"), ({"x": 398}, "off the card"), ({"y": 165}, "hidden")],
)
def test_a_misplaced_thing_is_found(place, fault):
    scene = all_scenes()["city-workshop"]
    tire = next(thing for thing in scene.things if thing.name == "tire")
    scene = replace(scene, things=(replace(tire, size=22, **place), *scene.things))
    assert any(fault in found for found in layout_faults(scene, measured("city")["bounds"]))


def test_the_workshop_has_the_printed_colours():
    colours = set(all_scenes()["city-workshop"].colours)
    assert colours & {"blue", "yellow", "green"} == {"blue", "yellow"}
