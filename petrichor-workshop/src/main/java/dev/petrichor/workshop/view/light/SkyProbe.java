package dev.petrichor.workshop.view.light;

import com.jme3.light.LightProbe;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.TextureCubeMap;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;

/** Ambient light for PBR materials, which have none without a probe. It is cheap enough to redo in every frame. */
final class SkyProbe {
    private static final int SIZE = 8;
    private static final int TEXELS = SIZE * SIZE;
    private static final float DIMMEST = 1e-4f;

    /**
     * For each term of the engine's sphericalHarmonics(): the square of its basis constant, times the cosine lobe's
     * share over pi (Ramamoorthi and Hanrahan, 2001).
     */
    private static final float[] TERM_WEIGHTS = {
        0.079577f, 0.159155f, 0.159155f, 0.159155f, 0.298416f, 0.298416f, 0.024868f, 0.298416f, 0.074604f
    };

    private final LightProbe probe = new LightProbe();
    private final Vector3f[] harmonics = new Vector3f[TERM_WEIGHTS.length];
    private final Image cube;
    private final Vector3f direction = new Vector3f();
    private final ColorRGBA radiance = new ColorRGBA();
    private final ColorRGBA ambient = new ColorRGBA();

    SkyProbe() {
        ArrayList<ByteBuffer> faces = new ArrayList<>();
        for (int face = 0; face < 6; face++) {
            faces.add(BufferUtils.createByteBuffer(TEXELS * 4 * Short.BYTES));
        }
        cube = new Image(Image.Format.RGBA16F, SIZE, SIZE, 0, faces, ColorSpace.Linear);
        Arrays.setAll(harmonics, term -> new Vector3f());
        probe.setPrefilteredMap(new TextureCubeMap(cube));
        probe.getPrefilteredEnvMap().setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        probe.setNbMipMaps(1);
        probe.setShCoeffs(harmonics);
        probe.getArea().setRadius(1e6f);
        probe.setReady(true);
    }

    LightProbe light() {
        return probe;
    }

    /**
     * Returns the colour for the scene's ambient light. That is all that Phong has of the sky, and PBR multiplies the probe
     * by it, so the probe holds the sky divided by it.
     */
    ColorRGBA ambient() {
        return ambient;
    }

    void follow(Skylight sky) {
        ambient.set(ColorRGBA.White);
        fill(sky);
        // What falls on a slope between a wall and a floor, whichever way it faces.
        direction.scaleAdd(0.7f, harmonics[1], harmonics[0]);
        ambient.set(Math.max(DIMMEST, direction.x), Math.max(DIMMEST, direction.y), Math.max(DIMMEST, direction.z), 1);
        fill(sky);
    }

    private void fill(Skylight sky) {
        for (Vector3f term : harmonics) {
            term.zero();
        }
        for (int face = 0; face < 6; face++) {
            ByteBuffer texels = cube.getData(face).clear();
            for (int row = 0; row < SIZE; row++) {
                for (int column = 0; column < SIZE; column++) {
                    aim(face, (2 * column + 1f) / SIZE - 1, (2 * row + 1f) / SIZE - 1);
                    float length = direction.length();
                    sky.radiance(direction.normalizeLocal(), radiance);
                    radiance.set(radiance.r / ambient.r, radiance.g / ambient.g, radiance.b / ambient.b, 1);
                    texels.putShort(FastMath.convertFloatToHalf(radiance.r))
                            .putShort(FastMath.convertFloatToHalf(radiance.g))
                            .putShort(FastMath.convertFloatToHalf(radiance.b))
                            .putShort(FastMath.convertFloatToHalf(1));
                    project(4f / TEXELS / (length * length * length));
                }
            }
            texels.flip();
        }
        cube.setUpdateNeeded();
    }

    /** OpenGL's layout of a cube map. */
    private void aim(int face, float s, float t) {
        switch (face) {
            case 0 -> direction.set(1, -t, -s);
            case 1 -> direction.set(-1, -t, s);
            case 2 -> direction.set(s, 1, t);
            case 3 -> direction.set(s, -1, -t);
            case 4 -> direction.set(s, -t, 1);
            default -> direction.set(-s, -t, -1);
        }
    }

    private void project(float solidAngle) {
        float x = direction.x;
        float y = direction.y;
        float z = direction.z;
        for (int term = 0; term < harmonics.length; term++) {
            float basis =
                    switch (term) {
                        case 0 -> 1;
                        case 1 -> y;
                        case 2 -> z;
                        case 3 -> x;
                        case 4 -> y * x;
                        case 5 -> y * z;
                        case 6 -> 3 * z * z - 1;
                        case 7 -> z * x;
                        default -> x * x - y * y;
                    };
            float weight = basis * TERM_WEIGHTS[term] * solidAngle;
            harmonics[term].addLocal(radiance.r * weight, radiance.g * weight, radiance.b * weight);
        }
    }
}
