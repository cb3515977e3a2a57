"""usage: aead.py seal|open CCM|OCB

Seals some seeded messages with the cryptography package and prints them, or reads them and checks that they open and
that forgeries of them do not.
"""

import random
import sys
from itertools import product

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESCCM, AESOCB3


def opens(cipher, nonce, sealed, aad):
    try:
        return cipher.decrypt(nonce, sealed, aad)
    except InvalidTag:
        return None


verb, mode = sys.argv[1:]
seeded = random.Random(1)
for key_size, nonce_size, aad_size, size in product((16, 24, 32), (12, 13), (0, 13), (1, 16, 1401)):
    key, nonce, aad, text = map(seeded.randbytes, (key_size, nonce_size, aad_size, size))
    cipher = AESCCM(key, seeded.choice((4, 8, 16))) if mode == "CCM" else AESOCB3(key)
    if verb == "seal":
        print(cipher.encrypt(nonce, text, aad).hex())
    else:
        sealed = bytes.fromhex(input())
        assert opens(cipher, nonce, sealed, aad) == text
        assert opens(cipher, nonce, sealed, aad + b"!") is None
