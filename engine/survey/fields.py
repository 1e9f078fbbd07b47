"""What the fields of site and sample layers are called. Shapefiles keep ten letters."""

from __future__ import annotations

from enum import Enum

OBSERVED, NOTES, DESIGN = "observed", "notes", "design"
STRATUM, STRATUM_PIXELS = "stratum", "stratum_px"
STRATUM_AREA, STRATUM_DRAWN, TOTAL_AREA = "stratum_ha", "stratum_n", "total_ha"
DRAWN, LEGEND = "drawn", "legend"  # how many points there were; a checksum of the map's classes
RECORD = {
    DESIGN: str,
    STRATUM: int,
    STRATUM_AREA: float,
    STRATUM_PIXELS: int,
    STRATUM_DRAWN: int,
    TOTAL_AREA: float,
    DRAWN: int,
    LEGEND: str,
}
SITE_FIELDS = {
    "name": str,
    "rank": int,
    "reason": str,
    "first": str,
    "first_p": float,
    "second": str,
    "second_p": float,
    "priority": float,
    DESIGN: str,
}
MOST_POINTS, MOST_SITES = 20_000, 1000


class Design(str, Enum):
    NONE = "none"
    SIMPLE = "simple"
    STRATIFIED = "stratified"  # by mapped class
    GRADED = "stratified-by-priority"  # by mapped class, and within it by priority
    PURPOSIVE = "purposive"  # chosen for being doubtful, and so never a basis for an estimate
