"""Prints /payload of a server on loopback, fetched on sect283k1. It knows nothing of meshcrypt."""

import http.client
import ssl
import sys

context = ssl.create_default_context(cafile="server.crt")
context.maximum_version = ssl.TLSVersion.TLSv1_2  # TLS 1.3 has no binary curves
context.set_ecdh_curve("sect283k1")
connection = http.client.HTTPSConnection("127.0.0.1", int(sys.argv[1]), context=context, timeout=30)
connection.request("GET", "/payload")
sys.stdout.buffer.write(connection.getresponse().read())
