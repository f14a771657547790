package dev.petrichor.jme;

import dev.petrichor.jme.internal.water.WaterDetail;

/** How much the weather spends on its look. What is wet and what is dry is the same in each. */
public enum Quality {
    /** Half the particles and ripples, reflections of the sky alone, and no beads or spots. */
    LOW(0.5f, new WaterDetail(0, 0.4f, 3, 24)),
    /** The default: every effect, with water that mirrors the scene in colour. */
    MEDIUM(1, new WaterDetail(1, 0.6f, 6, 48)),
    /** More particles, sharper ripples and a finer skyline. */
    HIGH(1.6f, new WaterDetail(2, 0.9f, 6, 80));

    final float particleDensity;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    final WaterDetail water;

    Quality(float particleDensity, WaterDetail water) {
        this.particleDensity = particleDensity;
        this.water = water;
    }
}
