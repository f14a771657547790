package dev.petrichor.workshop.samples.blocks;

import dev.petrichor.internal.Curves;
import dev.petrichor.weather.Landscape;
import dev.petrichor.workshop.samples.kit.Noise;

/**
 * The shape of the world: a function of the seed and the place alone, so the weather can ask about land that is not
 * loaded. Whatever the seed, the origin lies on the level floor of a valley, with a peak to the north.
 */
final class Land implements Landscape {
    static final int HEIGHT = 128;
    static final int VALLEY_FLOOR = 48;

    // The standard climate's snow line.
    private static final int TREE_LINE = 72;

    final int seed;

    Land(int seed) {
        this.seed = seed;
    }

    @Override
    public String biomeAt(double x, double z) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(z);
        return region(column, row, ground(column, row)).biome;
    }

    @Override
    public double heightAt(double x, double z) {
        return ground((int) Math.floor(x), (int) Math.floor(z));
    }

    /** Returns the height of a column's top face, before caves, trees and huts. */
    int ground(int x, int z) {
        double away = away(x, z);
        double rolling = 5 * noise(x, z, 110, 1) + 2.2 * noise(x, z, 37, 2) + 0.6 * noise(x, z, 13, 3) + 2;
        double range = away * ease(0.2, 0.75, noise(x, z, 420, 4));
        double massif = Math.max(range, Math.max(cone(x - 14, z + 128, 104), 0.62 * cone(x + 104, z + 84, 78)));
        double crags =
                massif == 0 ? 0 : massif * (40 + 28 * ridge(x, z, 71, 5)) + ease(0.1, 0.4, massif) * roughness(x, z);
        double arid = ease(0.25, 0.4, warmth(x, z)) * ease(0.05, -0.1, damp(x, z)) * ease(-0.45, -0.3, damp(x, z));
        double mesas = arid == 0 ? 0 : 13 * arid * ease(0, 0.22, noise(x, z, 47, 8));
        double level = ease(24, 52, Math.sqrt((double) x * x + (double) z * z));
        return Math.min(HEIGHT - 4, VALLEY_FLOOR + (int) Math.round(level * (rolling + crags + mesas)));
    }

    Region region(int x, int z, int ground) {
        if (ground >= TREE_LINE) {
            return Region.MOUNTAINS;
        }
        // Borders fray over a few blocks.
        double fray = 0.03 * (Noise.hash(x >> 1, z >> 1, seed) - 0.5);
        double warmth = warmth(x, z) + fray;
        double damp = damp(x, z) + fray;
        if (warmth < -0.3) {
            return damp < -0.05 ? Region.TUNDRA : Region.TAIGA;
        }
        if (warmth < 0.25) {
            return damp < 0.1 ? Region.PLAINS : Region.FOREST;
        }
        return damp < -0.4 ? Region.DESERT : damp < 0 ? Region.BADLANDS : damp < 0.3 ? Region.SAVANNA : Region.JUNGLE;
    }

    /** Returns the block of a column that lies this far under its top one. */
    Block soil(Region region, int x, int z, int ground, int depth) {
        if (region == Region.BADLANDS && depth < 16) {
            return (ground - depth) % 5 < 2 ? Block.PALE_CLAY : Block.RED_CLAY;
        }
        // Turf gives way to rock in patches on the way up.
        boolean bare = depth > 3 || (ground > 58 && ground + 7 * noise(x, z, 9, 9) > 67);
        return bare ? (depth < 2 ? Block.CRAG : Block.STONE) : depth == 0 ? region.top : region.subsoil;
    }

    /** Returns half the height of the cave that winds under a column, or 0. Caves open where the land dips to them. */
    double caveRadius(int x, int z) {
        double winding = Math.abs(noise(x, z, 96, 10) + 0.25 * noise(x, z, 29, 11)) / 0.05;
        // One is sure to lead from the valley into the peak.
        double homeCave = z > -44 || z < -110 ? 1 : Math.abs(x - 6 - 5 * Math.sin(z / 11.0)) / 3.2;
        double across = Math.min(Math.abs(x) + Math.abs(z) < 190 ? 1 : winding, homeCave);
        return across >= 1 ? 0 : 3.2 * Math.sqrt(1 - across * across);
    }

    /** Returns the height of the middle of that cave. */
    double caveLevel(int x, int z) {
        return Curves.lerp(VALLEY_FLOOR + 4, 41 + 11 * noise(x, z, 120, 12), away(x, z));
    }

    private double warmth(int x, int z) {
        return away(x, z) * noise(x, z, 380, 13);
    }

    private double damp(int x, int z) {
        return Curves.lerp(0.3 * noise(x, z, 60, 14) + 0.05, noise(x, z, 290, 15), away(x, z));
    }

    /** Goes from 0 in the valley to 1 where the seed alone decides. */
    private static double away(int x, int z) {
        return ease(130, 330, Math.sqrt((double) x * x + (z + 40.0) * (z + 40.0)));
    }

    private static double cone(double x, double z, double radius) {
        double near = Curves.clamp(1 - Math.sqrt(x * x + z * z) / radius);
        return 1.12 * near * (0.55 + 0.45 * near);
    }

    private static double ease(double from, double to, double x) {
        return Curves.smooth(Curves.ramp(from, to, x));
    }

    /** Ribs, gullies and ledges, in blocks. */
    private double roughness(int x, int z) {
        return 9 * ridge(x, z, 24, 6) + 4.5 * ridge(x, z, 10, 7) + 1.5 * noise(x, z, 4, 16) - 4;
    }

    private double ridge(int x, int z, double size, int stream) {
        return 1 - 1.4 * Math.abs(noise(x, z, size, stream));
    }

    /** Value noise from -1 to 1, on a lattice that is turned off the blocks' own axes. */
    private double noise(int x, int z, double size, int stream) {
        double u = (0.8 * x + 0.6 * z) / size + 0.37 * stream;
        double v = (0.8 * z - 0.6 * x) / size + 0.61 * stream;
        int left = (int) Math.floor(u);
        int back = (int) Math.floor(v);
        int key = seed * 31 + stream;
        double value = Curves.bilinear(
                Noise.hash(left, back, key),
                Noise.hash(left + 1, back, key),
                Noise.hash(left, back + 1, key),
                Noise.hash(left + 1, back + 1, key),
                Curves.smooth(u - left),
                Curves.smooth(v - back));
        return 2 * value - 1;
    }
}
