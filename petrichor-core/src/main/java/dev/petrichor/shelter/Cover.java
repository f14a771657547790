package dev.petrichor.shelter;

/** How enclosed a place is, whatever the wind does. Listed from least to most. */
public enum Cover {
    /** Nothing is overhead. */
    OPEN,
    /** Something is overhead, but open air is in plain sight nearby: a porch, an arcade, a doorway. */
    OVERHANG,
    /** Covered, with no open air nearby. */
    INTERIOR
}
