package dev.petrichor.render.internal.snow;

/** A chunk of terrain whose vertices deep snow may lift. */
public interface RisesUnderSnow {
    /** Returns the side of its finest cells, in world units. */
    float cellSize();

    /** Asks for its finest mesh for the next few frames, and returns whether it has that now. */
    boolean keepFinest();
}
