"""The other names of the boards' cities: in their own languages, in their neighbours', and in English."""

from functools import cache

from assistant.core.words import plain

# By the name that a board uses. Case and accents need no entry, and nor does "ue" for "ü".
_OTHER_NAMES = {
    "Århus": "Aarhus",
    "Bolzano": "Bozen",
    "Bratislava": "Pressburg, Pozsony",
    "Braunschweig": "Brunswick",
    "Bullingen": "Büllingen, Bullange",
    "České Budějovice": "Budweis",
    "Cologne": "Köln",
    "Copenhagen": "København, Kopenhagen",
    "East Berlin": "Ost-Berlin, Ostberlin, Berlin (Ost)",
    "Frankfurt": "Frankfurt am Main",
    "Freiburg": "Freiburg im Breisgau",
    "Halle": "Halle (Saale), Halle an der Saale",
    "Hanover": "Hannover",
    "Karl-Marx-Stadt": "Chemnitz",
    "Koblenz": "Coblenz",
    "La Roche": "La Roche-en-Ardenne",
    "Ljubljana": "Laibach, Lubiana",
    "Ludwigshafen": "Ludwigshafen am Rhein",
    "Mülheim": "Mülheim an der Ruhr",
    "Munich": "München",
    "Nuremberg": "Nürnberg, Nuremburg",  # the second is the spelling of West's rulebook
    "Offenbach": "Offenbach am Main",
    "Padua": "Padova",
    "Plzeň": "Pilsen",
    "Prague": "Praha, Prag",
    "Reggio Emilia": "Reggio nell'Emilia",
    "Rijeka": "Fiume",
    "St. Vith": "Sankt Vith, Saint-Vith, St Vith",
    "Trento": "Trient, Trent",
    "Trieste": "Triest, Trst",
    "Ústí nad Labem": "Aussig",
    "Venice": "Venezia, Venedig",
    "Vienna": "Wien",
    "Zadar": "Zara",
}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe"})


@cache
def names_of(city: str) -> tuple[str, ...]:
    """Returns every name that a city answers to, without case or accents. Its own comes first."""
    names = [city, *filter(None, _OTHER_NAMES.get(city, "").split(", "))]
    return tuple(dict.fromkeys(plain(each) for name in names for each in (name, name.translate(_UMLAUTS))))
