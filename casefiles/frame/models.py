from django.db import models


class Attempt(models.Model):
    """One throttled act from one address. Kept in the database, so that all workers count alike."""

    kind = models.CharField(max_length=20)
    address = models.CharField(max_length=64)
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["kind", "address", "at"])]

    def __str__(self) -> str:
        return f"{self.kind} from {self.address}"
