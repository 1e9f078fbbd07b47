"""What a downloaded product holds, whichever mission made it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ...arrays import Bools, Ints
from ...atmosphere.acquisition import Acquisition
from ...errors import InputError
from ...models.bands import band_code
from ...text import listing, tr

SATURATED = 65_535  # in both missions' bands


@dataclass(frozen=True)
class ProductBand:
    """Reflectance is what is stored × scale + offset."""

    name: str
    path: str
    scale: float
    offset: float | None  # None if nothing states it


@dataclass(frozen=True)
class Flags:
    """A quality raster, and which of its values spoil a pixel."""

    path: str
    spoils: Callable[[Ints], Bools]


@dataclass(frozen=True)
class Product:
    sensor: str  # such as "sentinel-2a"
    acquisition: Acquisition
    bands: Sequence[ProductBand]
    defects: Sequence[Flags]
    clouds: Flags | None
    aod_path: str = ""  # a raster of the depth, for products that state no mean
    is_repackaged: bool = False  # so that the stored numbers may not be the mission's own
    remarks: Sequence[str] = ()  # on files that are missing

    @property
    def files(self) -> list[str]:
        flags = [*self.defects, *([self.clouds] if self.clouds else [])]
        return [band.path for band in self.bands] + [own.path for own in flags]


def choose_bands(
    wanted: Sequence[str], usual: Sequence[str], files: Mapping[str, str], product: str
) -> list[str]:
    """The codes of the bands to import. `files` are by code, such as 'B2'."""
    names = wanted or usual
    codes = [band_code(name) or band_code(f"B{name}") for name in names]
    if missing := [name for name, code in zip(names, codes, strict=True) if code not in files]:
        message = tr(
            "'{name}' lacks these bands: {missing}. Download them, or set BANDS to some of those "
            "that it has ({present})."
        )
        ordered = sorted(files, key=lambda code: (int(code.strip("BA")), code))
        present = listing(ordered, most=13)
        raise InputError(
            message.format(name=product, missing=listing(missing), present=present or "–")
        )
    return list(dict.fromkeys(codes))


def top_of_atmosphere(product: str) -> InputError:
    message = tr(
        "'{name}' is a top-of-atmosphere (Level-1) product. Download its Level-2 product, which "
        "holds surface reflectance."
    )
    return InputError(message.format(name=product))
