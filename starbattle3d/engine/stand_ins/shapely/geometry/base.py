from shapely import Geometry as BaseGeometry

__all__ = ["BaseGeometry"]
