package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.jme3.export.binary.BinaryExporter;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.mesh.CrossSection;
import dev.petrichor.weather.Preset;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** A rope that comes from a file is as live as the one that was saved. */
class SavedRopeTest extends ServerTestBase {
    private final Node model = new Node("model");
    private final Node hook = new Node("hook");
    private final Rope rope =
            new Rope(Anchor.at(new Vector3f(-4, 5, 0)), Anchor.on(hook, Vector3f.UNIT_Y), 9, 0.01f, server.plain);

    SavedRopeTest() {
        model.attachChild(rope);
        model.attachChild(hook.move(4, 4, 0));
        rope.add(Strand.bunting(0.5f, 0.3f), server.plain);
        rope.setHalfLeanSpeed(7);
    }

    private <T extends Spatial> T loaded(T saved) {
        return BinaryExporter.saveAndLoad(server.getAssetManager(), saved);
    }

    @Test
    void itFollowsItsAnchorAndTheWindAsTheSavedOneDoes() {
        // The asset manager hands out clones of what it has loaded.
        Node copy = (Node) loaded(model).clone();
        Rope live = (Rope) copy.getChild("rope");
        server.level.attachChild(model);
        server.level.attachChild(copy);
        hook.move(0, 0, 2);
        copy.getChild("hook").move(0, 0, 2);
        weather.director().settle(Preset.CLEAR.withWind(0, 12));
        start();
        run(5);

        assertThat(live.pointAt(1, new Vector3f())).isEqualTo(new Vector3f(4, 5, 2));
        assertThat(live.pointAt(0.5f, new Vector3f()).z).isGreaterThan(1.5f);
        for (int strand = 0; strand < 2; strand++) {
            assertThat(verticesOf(live, strand)).isEqualTo(verticesOf(rope, strand));
        }
    }

    private static Object verticesOf(Rope hung, int strand) {
        return ((Geometry) hung.getChild(strand))
                .getMesh()
                .getFloatBuffer(VertexBuffer.Type.Position)
                .duplicate()
                .clear();
    }

    @Test
    void aSectionIsReadBackOnlyFromItsOwnNumbers() {
        float[] numbers = CrossSection.polygon(0, 0, 1, 0, 0, 1).moved(1, 2).toArray();
        assertThat(CrossSection.fromArray(numbers).toArray()).isEqualTo(numbers);
        assertThatIllegalArgumentException().isThrownBy(() -> CrossSection.fromArray(Arrays.copyOf(numbers, 7)));
        numbers[0] = Float.NaN;
        assertThatIllegalArgumentException().isThrownBy(() -> CrossSection.fromArray(numbers));
    }

    @Test
    void anEndWhoseHolderWasNotSavedStaysWhereItWas() {
        Rope alone = loaded(rope);
        server.level.attachChild(alone.move(0, 1, 0));
        run(1);
        assertThat(alone.pointAt(1, new Vector3f())).isEqualTo(new Vector3f(4, 6, 0));
    }
}
