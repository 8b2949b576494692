"""Readers of the formats that earlier releases wrote. They give today's values.

Each is imported only when something of its kind is met.
"""

import re

# An animal's or a class's page of facts, the note of erased classes, and the first format's pupils.
OLD_KEY = re.compile(r"facts/[^/]+/[a-z]+(/.*)?|facts-cleared|pupils")
