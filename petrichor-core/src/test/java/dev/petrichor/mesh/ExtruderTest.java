package dev.petrichor.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.Extruder.Hold;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ExtruderTest {
    private static final CrossSection RIBBON = CrossSection.strip(0, -1, 0, 0);

    @Test
    void aLoopThroughTheVerticalDoesNotTwist() {
        float[] path = new float[3 * 65];
        for (int i = 0; i <= 64; i++) {
            path[3 * i + 1] = (float) (5 - 5 * Math.cos(i * Math.PI / 32));
            path[3 * i + 2] = (float) (5 * Math.sin(i * Math.PI / 32));
        }
        float[] normals = swept(RIBBON, Hold.UNTWISTED, path).normals();
        for (int i = 0; i < normals.length; i += 3) {
            assertThat(normals[i]).isCloseTo(1, within(1e-5f));
        }
    }

    @Test
    void aHelixTurnsTheSectionNoMoreThanItsOwnBendDemands() {
        float[] path = new float[3 * 200];
        for (int i = 0; i < 200; i++) {
            path[3 * i] = (float) Math.cos(i * 0.1);
            path[3 * i + 1] = i * 0.08f;
            path[3 * i + 2] = (float) Math.sin(i * 0.1);
        }
        Extruder extruder = swept(RIBBON, Hold.UNTWISTED, path);
        for (int ring = 1; ring < 198; ring++) {
            double[] turn = cross(vector(extruder.normals(), 6 * ring), vector(extruder.normals(), 6 * ring + 6));
            assertThat(dot(turn, vector(extruder.tangents(), 8 * ring))).isCloseTo(0, within(0.003));
        }
    }

    @Test
    void anUprightSectionHangsStraightDownFromASlope() {
        float[] positions =
                swept(RIBBON, Hold.UPRIGHT, 0, 0, 0, 1, 2, 0, 1, 5, 0, 3, 4, 1).positions();
        for (int i = 0; i < positions.length; i += 6) {
            assertThat(vector(positions, i)).containsExactly(positions[i + 3], positions[i + 4] - 1, positions[i + 5]);
        }
    }

    @Test
    void aSquareCornerKeepsItsWidth() {
        float[] positions = swept(CrossSection.strip(-1, 0, 1, 0), Hold.UNTWISTED, 0, 0, 0, 0, 0, 5, 5, 0, 5)
                .positions();
        assertThat(vector(positions, 6)).containsExactly(new double[] {-1, 0, 6}, within(1e-5));
        assertThat(vector(positions, 9)).containsExactly(new double[] {1, 0, 4}, within(1e-5));
    }

    @Test
    void facesAndNormalsPointOutwardWhicheverWayTheOutlineRuns() {
        for (CrossSection section : new CrossSection[] {
            CrossSection.circle(1, 7),
            CrossSection.polygon(-1, -1, 1, -1, 0, 1),
            CrossSection.polygon(0, 1, 1, -1, -1, -1)
        }) {
            Extruder extruder = swept(section, Hold.UNTWISTED, 0, 0, 0, 4, 0, 0);
            int[] triangles = extruder.indices();
            for (int i = 0; i < triangles.length; i += 3) {
                double[] a = vector(extruder.positions(), 3 * triangles[i]);
                double[] face = cross(
                        minus(vector(extruder.positions(), 3 * triangles[i + 1]), a),
                        minus(vector(extruder.positions(), 3 * triangles[i + 2]), a));
                assertThat(dot(face, a)).isPositive();
                assertThat(dot(face, vector(extruder.normals(), 3 * triangles[i])))
                        .isPositive();
            }
        }
    }

    /** Points on a small lattice repeat, double back and run straight up. */
    @Property(tries = 300, seed = "5")
    void anyPathGivesUnitNormalsAndStaysNearIt(@ForAll long seed, @ForAll Hold hold) {
        Random random = new Random(seed);
        float[] path = new float[3 * 12];
        for (int i = 0; i < path.length; i++) {
            path[i] = random.nextInt(2);
        }
        Extruder extruder = swept(CrossSection.circle(0.1f, 3), hold, path);
        for (int vertex = 0; vertex < 48; vertex++) {
            double[] normal = vector(extruder.normals(), 3 * vertex);
            double[] out = minus(vector(extruder.positions(), 3 * vertex), vector(path, vertex / 4 * 3));
            assertThat(dot(normal, normal)).isCloseTo(1, within(1e-4));
            assertThat(Math.sqrt(dot(out, out))).isBetween(0.0999, 0.2001);
        }
    }

    @Test
    void aShorterPathReusesTheArraysAndABadOneChangesNothing() {
        Extruder extruder = swept(RIBBON, Hold.UPRIGHT, 0, 0, 0, 1, 0, 0, 2, 0, 0);
        float[] positions = extruder.positions();
        extruder.sweep(new float[] {0, 0, 0, 7, 0, 0}, new float[] {1, 3}, 2);
        assertThat(positions).endsWith(7, -3, 0, 7, 0, 0, 7, -3, 0, 7, 0, 0);
        assertThatThrownBy(() -> extruder.sweep(new float[] {5, 5, 5, 0, Float.NaN, 0}, null, 2))
                .hasMessage("number 4 of the path is NaN");
        assertThat(positions).startsWith(0, -1, 0);
    }

    private static Extruder swept(CrossSection section, Hold hold, float... path) {
        Extruder extruder = new Extruder(section, hold, path.length / 3);
        extruder.sweep(path, null, path.length / 3);
        return extruder;
    }

    private static double[] vector(float[] values, int at) {
        return new double[] {values[at], values[at + 1], values[at + 2]};
    }

    private static double[] minus(double[] a, double[] b) {
        return new double[] {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
    }

    private static double[] cross(double[] a, double[] b) {
        return new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }
}
