package dev.petrichor.gdx;

import dev.petrichor.gdx.internal.scene.Choices;
import dev.petrichor.internal.Require;

/** How a plant moves in the wind, for {@link WeatherWind}. It is immutable. */
public final class Plant {
    /** Does not move, whatever its model or its material says. */
    public static final Plant STILL = new Plant(Choices.STILL, 1);

    final int kind;
    final float stiffness;

    private Plant(int kind, float stiffness) {
        this.kind = kind;
        this.stiffness = (float) Require.within("the stiffness", stiffness, 0, 1);
    }

    /**
     * Returns grass, reeds or crops: each blade or card of the mesh bends from its own root.
     *
     * @param stiffness from 0, limp, to 1, rigid; meadow grass is about 0.4
     */
    public static Plant grass(float stiffness) {
        return new Plant(Choices.GRASS, stiffness);
    }

    /**
     * Returns a tree or a bush, whose trunk leans, whose branches swing and whose leaves flutter.
     *
     * @param stiffness from 0, limp, to 1, rigid; a birch is about 0.35 and an oak 0.65
     */
    public static Plant tree(float stiffness) {
        return new Plant(Choices.TREE, stiffness);
    }
}
