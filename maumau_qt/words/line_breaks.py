"""Where a line on the screen may not end."""


def with_units_kept(words: str) -> str:
    """Ties a number to the word after it, or one that ends a clause to the word before it.

    So no line ends within "47 %", "2 cards" or "king 6,".
    """
    kept, *rest = words.split(" ")
    for word in rest:
        is_unit = kept[-1:].isdigit() and (word[:1] == "%" or word[:1].isalpha())
        is_value = kept[-1:].isalpha() and word[:-1].isdigit() and word[-1] in ",."
        kept += ("\N{NO-BREAK SPACE}" if is_unit or is_value else " ") + word
    return kept
