//! HotSpot options, from their spelling to a `Config`.
