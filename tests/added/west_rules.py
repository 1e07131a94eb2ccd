"""Red Tide West's combat and movement, as far as a rules file can say them."""

WEST_RULES = '''
format = "tabletop-assistant-rules"
version = 1
id = "west-from-a-file"
title = "West from a file"
sides = ["pact", "nato"]

[combat]
rule = "10.2"
dice = { pact = "0-9", nato = "2d6" }
table = """
roll, 1:3, 1:2, 1:1, 3:2, 2:1, 3:1, 4:1, 5:1, 6:1, 7:1
0,  AE, AE, AE, AS, AS, AB[D], AB, FC, EE, -
1,  AE, AE, AS, AS, AB[D], AB, FC, EE, -, DW
2,  AE, AS, AS, AB[D], AB, FC, EE, -, DW, DD
3,  AS, AS, AB[D], AB, FC, EE, -, DW, DD, DR
4,  AS, AB[D], AB, FC, EE, -, DW, DD, DR, DS
5,  AB[D], AB, FC, EE, -, DW, DD, DR, DS, DS
6,  AB, FC, EE, -, DW, DD, DR, DS, DS, DE
7,  FC, EE, -, DW, DD, DR, DS, DS, DE, DE
8,  EE, -, DW, DD, DR, DS, DS, DE, DE, DE/O
9,  -, DW, DD, DR, DS, DS, DE, DE, DE/O, DE/O
10, DW, DD, DR, DS, DS, DE, DE, DE/O, DE/O, DE/O
11, DD, DR, DS, DS, DE, DE/O, DE/O, DE/O, DE/O, DE/O
12, DR, DS, DS, DE, DE/O, DE/O, DE/O, DE/O, DE/O, DE/O
"""

[terrain]
clear = { rule = "6.0", cost = 1 }
hills = { rule = "6.0", cost = { ground = 3, airmobile = 1 }, shift = -2 }
forest = { rule = "6.0", cost = { ground = 2, airmobile = 1 }, shift = -2 }
city = { rule = "6.0", cost = { ground = 2, airmobile = 1 }, shift = -2 }
# West adds the costs of hills and forest, but not their shifts, so the pair is a terrain of its own.
"hills and forest" = { rule = "6.0", cost = { ground = 5, airmobile = 1 }, shift = -3 }
sea = { rule = "6.0", cost = "no" }
"minor river" = { rule = "6.0", hexside = true, cost = { ground = "+1", airmobile = "+0" }, shift = -1 }
"major river" = { rule = "6.0", hexside = true, cost = { ground = "+4", airmobile = "+0" }, shift = -2 }
bridge = { rule = "6.9", hexside = true, cost = "+0", shift = -1 }
civilians = { rule = "6.8", cost = { ground = "+1", airmobile = "+0" } }
road = { rule = "6.7", hexside = true, cost = "1/2", replaces = true }

[movement]
rule = "6.0"
classes = ["ground", "airmobile"]

[zones]
rule = "9.0"
kind = "semi-rigid"

[conditions]
"attacking air" = { rule = "10.4a", shift = 1 }
"defending air" = { rule = "10.4a", shift = -1 }
"attacking support" = { rule = "10.4b", shift = 1 }
"defending support" = { rule = "10.4b", shift = -1 }
"attacking leader" = { rule = "10.4c", shift = 1 }
"defending leader" = { rule = "10.4c", shift = -1 }
surrounded = { rule = "10.4d", shift = 2, most = 1 }
"red arrow" = { rule = "10.4e", shift = -3, most = 1 }
chemicals = { rule = "10.4f", shift = 2, most = 1 }
"mixed nations" = { rule = "10.4g", shift = -1, most = 1 }
"non-Soviet attackers" = { rule = "10.4h", shift = -1, most = 1 }
"non-Soviet defenders" = { rule = "10.4h", shift = 1, most = 1 }
'''
