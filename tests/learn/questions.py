"""Every question that a level can ask."""

from tresteg.learn.family import Family, Form
from tresteg.learn.question import Question


def questions_at(level):
    """Its own families in its forms, and the cards of its piles. Each from both its parts."""
    forms = [form for form in level.row.forms if form.is_judged]
    asked = [(family, form) for family in level.families for form in forms]
    asked += [(Family(*pair), Form.FRIEND) for pile in level.row.piles for pair in pile.pairs]
    both = dict.fromkeys((way, form) for family, form in asked for way in (family, family.swapped))
    return [Question(family, form, level, wait=level.row.wait) for family, form in both]
