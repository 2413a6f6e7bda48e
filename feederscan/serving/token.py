"""The bearer token. Only its hash is handed to Ray, which keeps and shows what it is handed."""

import hashlib
import hmac
import os
from dataclasses import dataclass

TOKEN_VARIABLE = "FEEDERSCAN_TOKEN"
HASH_VARIABLE = "FEEDERSCAN_TOKEN_SHA256"
REFUSAL = "Send the server's token, as `Authorization: Bearer TOKEN`."
CHALLENGE = {"WWW-Authenticate": "Bearer"}


@dataclass(frozen=True)
class Token:
    sha256: str
    """Empty when none is set, and then nobody is let in."""

    @classmethod
    def of(cls, secret: str) -> "Token":
        return cls(hashlib.sha256(secret.strip().encode()).hexdigest() if secret.strip() else "")

    @classmethod
    def from_environment(cls) -> "Token":
        sha256 = os.environ.get(HASH_VARIABLE)
        return cls(sha256.strip().lower()) if sha256 else cls.of(os.environ.get(TOKEN_VARIABLE, ""))

    def accepts(self, authorization: str) -> bool:
        """`authorization` is the header as Starlette gives it: a character for each byte."""
        scheme, _, secret = authorization.encode("latin-1").partition(b" ")
        given = hashlib.sha256(secret.strip()).hexdigest()
        return scheme.lower() == b"bearer" and hmac.compare_digest(given.encode(), self.sha256.encode())
