package dev.petrichor.render.internal.precipitation;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Hash;
import java.util.Arrays;

/**
 * Drops that land on a lens, run and dry. Places are in heights of the picture from its middle, with Y up. The numbers are
 * tuned by eye.
 */
final class LensWater {
    static final int MOST = 64;

    // Surface tension holds a drop that is smaller than this.
    private static final double RUNNING_RADIUS = 0.026;
    private static final double FADE_SECONDS = 1.2;

    static final class Drop {
        double x;
        double y;
        double radius;
        double velocityX;
        double velocityY;
        /** From 0 to 1. */
        double seed;

        private double age;
        private double life;
        // How far it has run since it last left a bead behind.
        private double run;

        /** Returns 1, falling to 0 as it dries. */
        double left() {
            return Curves.smooth(Curves.ramp(0, FADE_SECONDS, life - age));
        }
    }

    private final Drop[] drops = new Drop[MOST];
    private int count;
    private int chances;

    LensWater() {
        Arrays.setAll(drops, i -> new Drop());
    }

    int count() {
        return count;
    }

    Drop get(int index) {
        return drops[index];
    }

    void clear() {
        count = 0;
    }

    private double chance() {
        return 0.5 + 0.5 * Hash.signed(Hash.scramble(++chances));
    }

    /** Lands this many drops on average, on a picture that is {@code aspect} times as wide as it is high. */
    void land(double expected, double aspect) {
        for (int due = (int) (expected + chance()); due > 0; due--) {
            double size = chance();
            add((chance() - 0.5) * aspect, chance() - 0.5, 0.012 + 0.04 * size * size, 2.5 + 2.5 * chance());
        }
    }

    private void add(double x, double y, double radius, double life) {
        if (count < MOST) {
            Drop drop = drops[count++];
            drop.x = x;
            drop.y = y;
            drop.radius = radius;
            drop.velocityX = 0;
            drop.velocityY = 0;
            drop.seed = chance();
            drop.age = 0;
            drop.life = life;
            drop.run = 0;
        }
    }

    /**
     * Lets seconds pass.
     *
     * @param downX with {@code downY}, the part of a unit of gravity that lies along the lens
     * @param airflow how hard the air of a fast camera pushes drops away from the middle, in units of gravity
     */
    void advance(double seconds, double downX, double downY, double airflow) {
        int before = count;
        for (int i = 0; i < before; i++) {
            Drop drop = drops[i];
            drop.age += seconds;
            run(drop, seconds, downX + airflow * drop.x, downY + airflow * drop.y);
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Drop drop = drops[i];
            if (drop.age < drop.life && Math.abs(drop.y) < 0.6) {
                drops[i] = drops[kept];
                drops[kept++] = drop;
            }
        }
        count = kept;
    }

    /** A large drop clings for a moment, then runs by fits and starts, and loses its water to a trail of beads. */
    private void run(Drop drop, double seconds, double pullX, double pullY) {
        double loose = Curves.ramp(RUNNING_RADIUS, 1.6 * RUNNING_RADIUS, drop.radius)
                * Curves.ramp(0, 0.5, drop.age - 0.2 - 0.6 * drop.seed);
        double speed = loose * (0.3 + 0.2 * Math.sin(drop.age * (4 + 4 * drop.seed) + 40 * drop.seed));
        double wander = 0.3 * Math.sin(22 * drop.y + 17 * drop.x + 90 * drop.seed);
        drop.velocityX = speed * (pullX - wander * pullY);
        drop.velocityY = speed * (pullY + wander * pullX);
        drop.x += drop.velocityX * seconds;
        drop.y += drop.velocityY * seconds;
        drop.run += Math.hypot(drop.velocityX, drop.velocityY) * seconds;
        if (drop.run > 1.8 * drop.radius) {
            drop.run = -drop.radius * chance();
            add(drop.x, drop.y, drop.radius * (0.22 + 0.15 * chance()), Math.min(drop.life - drop.age, 1.5 + chance()));
            drop.radius *= 0.95;
        }
    }
}
