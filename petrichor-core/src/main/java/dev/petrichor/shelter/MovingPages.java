package dev.petrichor.shelter;

import dev.petrichor.shelter.internal.ShelterAtlas;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shadows of the nearest moving shelters, side by side in the atlas. A texel holds the stops of its own ray and of
 * the three after it along X, Z and both, so that one read gives a soft edge.
 */
final class MovingPages {
    static final int COUNT = 4;

    private static final int LEFT = 512;
    private static final int BOTTOM = 1664;
    private static final int SIDE = MovingShadow.SIDE;

    private final ByteBuffer bytes =
            ByteBuffer.allocateDirect(SIDE * SIDE * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer texels = bytes.asIntBuffer();
    private final @Nullable MovingShelter[] nearest = new MovingShelter[COUNT];
    private final double[] distances = new double[COUNT];
    private final @Nullable MovingShadow[] sent = new MovingShadow[COUNT];
    private final int[] sentVersions = new int[COUNT];

    void forgetSent() {
        Arrays.fill(sent, null);
    }

    void choose(List<MovingShelter> shelters, double x, double y, double z) {
        Arrays.fill(nearest, null);
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        for (int i = 0; i < shelters.size(); i++) {
            double distance = shelters.get(i).distanceTo(x, y, z);
            int place = COUNT;
            while (place > 0 && distance < distances[place - 1]) {
                place--;
            }
            if (place < COUNT) {
                System.arraycopy(nearest, place, nearest, place + 1, COUNT - 1 - place);
                System.arraycopy(distances, place, distances, place + 1, COUNT - 1 - place);
                nearest[place] = shelters.get(i);
                distances[place] = distance;
            }
        }
    }

    void send(RainDirection direction, ShelterAtlas.Textures textures) {
        for (int page = 0; page < COUNT; page++) {
            MovingShelter shelter = nearest[page];
            MovingShadow shadow = shelter == null ? null : shelter.shadow(direction);
            if (shadow != null && !(shadow.equals(sent[page]) && shadow.version == sentVersions[page])) {
                byte[] stops = shadow.stops;
                for (int at = 0; at < stops.length - SIDE - 1; at++) {
                    texels.put(
                            at,
                            (stops[at] & 0xFF)
                                    | ((stops[at + 1] & 0xFF) << 8)
                                    | ((stops[at + SIDE] & 0xFF) << 16)
                                    | (stops[at + SIDE + 1] << 24));
                }
                textures.replacePart(LEFT + page * SIDE, BOTTOM, SIDE, SIDE, bytes.clear());
                sentVersions[page] = shadow.version;
            }
            sent[page] = shadow;
        }
    }

    /** Writes each page's place, then each page's shape, from this vector on. Pages that are not in use get zeros. */
    void writeUniforms(double originX, double originZ, float[] uniforms, int firstVector) {
        Arrays.fill(uniforms, 4 * firstVector, 4 * (firstVector + 2 * COUNT), 0);
        for (int page = 0; page < COUNT; page++) {
            MovingShelter shelter = nearest[page];
            MovingShadow shadow = sent[page];
            if (shelter != null && shadow != null) {
                int place = 4 * (firstVector + page);
                uniforms[place] = (float) (shelter.centre(0) - originX);
                uniforms[place + 1] = (float) shelter.centre(1);
                uniforms[place + 2] = (float) (shelter.centre(2) - originZ);
                uniforms[place + 3] = (float) shadow.raysPerUnit;
                int shape = place + 4 * COUNT;
                uniforms[shape] = (float) shadow.reachU;
                uniforms[shape + 1] = (float) shadow.reachV;
                uniforms[shape + 2] = (float) shadow.levelsPerUnit;
                uniforms[shape + 3] = (float) shadow.clearance;
            }
        }
    }
}
