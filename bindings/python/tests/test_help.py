import pydoc
import unittest

import settle


def help_for(thing):
    return pydoc.render_doc(thing, renderer=pydoc.plaintext)


class Help(unittest.TestCase):
    def test_aliases_are_not_expanded(self):
        self.assertIn("height: 'ArrayLike'", help_for(settle.Terrain))
        self.assertNotIn("_SupportsArray", help_for(settle))

    def test_a_term_is_explained(self):
        text = help_for(settle.Fitness.add_term)
        for field in settle.PLOT.names:
            self.assertRegex(text, rf"(?m)^ +(\w, )?{field}(, \w)?  ")
        self.assertIn("lower is better", text)
        self.assertIn("off the terrain", text)
