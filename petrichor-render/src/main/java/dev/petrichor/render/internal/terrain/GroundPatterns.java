package dev.petrichor.render.internal.terrain;

import static dev.petrichor.internal.Curves.ramp;
import static dev.petrichor.render.internal.terrain.GroundCanvas.SIZE;
import static dev.petrichor.render.internal.terrain.GroundCanvas.blend;
import static dev.petrichor.render.internal.terrain.GroundCanvas.shade;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Hash;
import dev.petrichor.terrain.TerrainLayer;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/** What each built-in ground looks like. Colours are sRGB, lengths are metres, and all are tuned by eye. */
public final class GroundPatterns {
    private static final Map<TerrainLayer, Consumer<GroundCanvas>> PATTERNS = Map.of(
            TerrainLayer.GRASS, GroundPatterns::grass,
            TerrainLayer.DIRT, GroundPatterns::dirt,
            TerrainLayer.ROCK, GroundPatterns::rock,
            TerrainLayer.SAND, GroundPatterns::sand);
    private static final int[] STONES = {0x857d72, 0x77716a, 0x918572, 0x6b645b, 0x7f705e, 0x9a9285};

    private GroundPatterns() {}

    /** Paints a layer's material, if that is built in. */
    public static Optional<PbrMaps> paint(TerrainLayer layer) {
        return Optional.ofNullable(PATTERNS.get(layer)).map(pattern -> {
            GroundCanvas canvas = new GroundCanvas(layer.repeat());
            pattern.accept(canvas);
            return canvas.toMaps();
        });
    }

    private static void grass(GroundCanvas canvas) {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                double soil = clouds(x, y, 24, 24, 3, 1);
                canvas.set(x, y, 0, shade(blend(0x363a24, 0x4a422f, 0.5 + soil), 1 + 0.3 * grain(x, y)), 1);
            }
        }
        Random random = new Random(1);
        for (int tuft = 0; tuft < 9000; tuft++) {
            double x = random.nextDouble() * SIZE;
            double y = random.nextDouble() * SIZE;
            double lush = Curves.clamp(0.5 + 0.9 * clouds(x, y, 7, 7, 3, 2) + 0.2 * random.nextGaussian());
            int colour = blend(0x7f7c4c, 0x4f6238, lush);
            for (int blade = 0; blade < 9; blade++) {
                int own = random.nextInt(11) == 0 ? 0x9a9068 : shade(colour, 0.85 + 0.35 * random.nextDouble());
                double length = (0.025 + 0.06 * random.nextDouble()) * (0.6 + 0.7 * lush);
                blade(canvas, x + 1.5 * random.nextGaussian(), y + 1.5 * random.nextGaussian(), length, own, random);
            }
        }
    }

    private static void blade(
            GroundCanvas canvas, double rootX, double rootY, double length, int colour, Random random) {
        double heading = random.nextDouble() * 2 * Math.PI;
        double towardX = StrictMath.cos(heading);
        double towardY = StrictMath.sin(heading);
        double bend = 0.35 * random.nextGaussian();
        double tall = length * (0.06 + 0.12 * random.nextDouble());
        int steps = (int) (length / canvas.texel) + 1;
        for (int step = 0; step < steps; step++) {
            double along = (step + 1.0) / steps;
            int x = (int) Math.floor(rootX + step * (towardX - towardY * bend * along));
            int y = (int) Math.floor(rootY + step * (towardY + towardX * bend * along));
            canvas.lay(x, y, tall * along * (2 - along), shade(colour, 0.68 + 0.45 * along), 0.9, 0.9);
        }
    }

    private static void dirt(GroundCanvas canvas) {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                double lumps = clouds(x, y, 9, 9, 6, 10);
                double crumbs = clouds(x, y, 70, 70, 2, 11);
                int earth = blend(0x6c604e, 0x877b66, 0.5 + 0.8 * clouds(x, y, 5, 5, 4, 12));
                int colour = shade(earth, 1 + 0.16 * lumps + 0.1 * crumbs + 0.07 * grain(x, y));
                canvas.set(x, y, 0.03 * lumps + 0.003 * crumbs + 0.0004 * grain(x, y), colour, 0.92);
            }
        }
        Random random = new Random(2);
        strew(canvas, 9000, 0.004, 0.011, random);
        strew(canvas, 1300, 0.011, 0.026, random);
        strew(canvas, 90, 0.026, 0.06, random);
    }

    private static void sand(GroundCanvas canvas) {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                double phase = (22.0 * y + 5.0 * x) / SIZE + 1.6 * clouds(x, y, 6, 5, 3, 20);
                double ripple = StrictMath.sin(2 * Math.PI * phase) * ramp(-0.3, 0.5, clouds(x, y, 4, 4, 2, 21));
                double drifts = clouds(x, y, 6, 6, 6, 22);
                int colour = shade(blend(0x968a70, 0xaca080, 0.5 + drifts), 1 + 0.015 * ripple + 0.07 * grain(x, y));
                canvas.set(x, y, 0.003 * ripple + 0.02 * drifts + 0.0004 * grain(x, y), colour, 0.95);
            }
        }
        Random random = new Random(3);
        strew(canvas, 1200, 0.004, 0.01, random);
        strew(canvas, 50, 0.01, 0.028, random);
    }

    /** Half buries stones with radii in a range, in drifts. */
    private static void strew(GroundCanvas canvas, int count, double least, double most, Random random) {
        for (int stone = 0; stone < count; stone++) {
            int x = random.nextInt(SIZE);
            int y = random.nextInt(SIZE);
            if (random.nextDouble() < 0.55 + 1.2 * clouds(x, y, 6, 6, 2, 30)) {
                double radius = Curves.lerp(least, most, random.nextDouble() * random.nextDouble());
                stone(canvas, x, y, radius, random);
            }
        }
    }

    private static void stone(GroundCanvas canvas, int atX, int atY, double radius, Random random) {
        int colour = shade(STONES[random.nextInt(STONES.length)], 0.9 + 0.25 * random.nextDouble());
        double bed = canvas.height(atX, atY);
        double size = radius / canvas.texel;
        double skew = random.nextDouble() - 0.5;
        double squash = 0.75 + 0.5 * random.nextDouble();
        int reach = (int) (2 * size) + 1;
        for (int y = -reach; y <= reach; y++) {
            for (int x = -reach; x <= reach; x++) {
                double across = (x + skew * y) * squash;
                double chipped = 1 + 0.25 * noise(atX + x, atY + y, 96, 96, 31);
                double out = Math.sqrt(across * across + y * y / (squash * squash)) * chipped / size;
                if (out < 1) {
                    double height = bed + 0.5 * radius * Math.sqrt(1 - out * out * out);
                    int speckled = shade(colour, 1 + 0.08 * grain(atX + x, atY + y));
                    canvas.lay(atX + x, atY + y, height, speckled, 0.75, 0.4 + (1 - out) * size);
                }
            }
        }
    }

    private static void rock(GroundCanvas canvas) {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                double u = x + 16 * clouds(x, y, 6, 6, 5, 40);
                double v = y + 12 * clouds(x, y, 5, 5, 5, 41);
                double slabs = facets(u, v, 4, 7, 42);
                double blocks = facets(u, v, 11, 19, 43);
                double chips = facets(u, v, 33, 47, 44);
                double beds = clouds(x, v, 3, 36, 3, 45);
                double pits = clouds(x, y, 40, 40, 4, 46);
                double height = 0.24 * slabs + 0.08 * blocks + 0.018 * chips + 0.016 * beds + 0.012 * pits;
                int stone = blend(0x616360, 0x7a766b, 0.45 + 1.1 * clouds(x, y, 4, 6, 4, 47));
                stone = blend(stone, 0x93968a, 0.6 * ramp(0.2, 0.35, clouds(x, y, 14, 14, 5, 48)));
                stone = blend(stone, 0x4d5238, 0.6 * ramp(-0.15, -0.5, slabs + 0.5 * blocks + 0.3 * pits));
                double worn = 1 + 0.2 * slabs + 0.22 * blocks + 0.16 * chips + 0.14 * beds + 0.16 * pits;
                canvas.set(x, y, height, shade(stone, worn + 0.05 * grain(x, y)), 0.78 + 0.15 * pits);
            }
        }
    }

    /** Returns broken stone, from about -1 to 1: tilted planes, each falling away to a crack where it meets the next. */
    private static double facets(double x, double y, int columns, int rows, int seed) {
        double u = x * columns / SIZE;
        double v = y * rows / SIZE;
        double nearest = 9;
        double second = 9;
        double plane = 0;
        for (int cell = 0; cell < 9; cell++) {
            int column = (int) Math.floor(u) + cell % 3 - 1;
            int row = (int) Math.floor(v) + cell / 3 - 1;
            int hash = Hash.of(seed, Math.floorMod(column, columns), Math.floorMod(row, rows));
            double across = u - column - (hash & 255) / 255.0;
            double up = v - row - (hash >> 8 & 255) / 255.0;
            double distance = Math.sqrt(across * across + up * up);
            if (distance < nearest) {
                double tilt = across * Hash.signed(hash) + up * Hash.signed(hash << 8);
                plane = 0.7 * tilt + 0.3 * Hash.signed(Hash.scramble(hash));
            }
            second = Math.min(second, Math.max(nearest, distance));
            nearest = Math.min(nearest, distance);
        }
        // Most cracks are closed, or the stone would look like dried mud.
        double crack = -0.7 * ramp(0, 0.7, noise(x, y, 2 * columns, rows, seed + 7));
        return Curves.lerp(crack, plane, Math.sqrt(ramp(0, 0.14, second - nearest)));
    }

    /** Sums octaves of noise, to about -0.7..0.7. */
    private static double clouds(double x, double y, int columns, int rows, int octaves, int seed) {
        double sum = 0;
        double share = 0.5;
        for (int octave = 0; octave < octaves; octave++) {
            sum += share
                    * noise(x + 37 * octave, y + 59 * octave, columns << octave, rows << octave, seed + 100 * octave);
            share *= 0.6;
        }
        return sum;
    }

    /** Returns smooth noise in -1..1, with whole numbers of cells across the canvas so that it wraps. */
    private static double noise(double x, double y, int columns, int rows, int seed) {
        double u = x * columns / SIZE;
        double v = y * rows / SIZE;
        int left = Math.floorMod((int) Math.floor(u), columns);
        int low = Math.floorMod((int) Math.floor(v), rows);
        int right = left + 1 == columns ? 0 : left + 1;
        int high = low + 1 == rows ? 0 : low + 1;
        return Curves.bilinear(
                Hash.signed(Hash.of(seed, left, low)),
                Hash.signed(Hash.of(seed, right, low)),
                Hash.signed(Hash.of(seed, left, high)),
                Hash.signed(Hash.of(seed, right, high)),
                Curves.smooth(u - Math.floor(u)),
                Curves.smooth(v - Math.floor(v)));
    }

    private static double grain(int x, int y) {
        return Hash.signed(Hash.of(99, x, y));
    }
}
