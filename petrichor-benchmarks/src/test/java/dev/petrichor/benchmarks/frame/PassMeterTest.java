package dev.petrichor.benchmarks.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Quad;
import java.util.List;
import org.junit.jupiter.api.Test;

class PassMeterTest {
    @Test
    void aFrameIsSplitIntoItsDrawsAndItsUploads() {
        try (FrameTimer frameTimer = new FrameTimer(32, 32)) {
            Quad quad = new Quad(1, 1);
            Node scene = new Node("scene");
            for (int i = 0; i < 3; i++) {
                scene.attachChild(new Geometry("quad", quad).move(0, 0, 4 + i));
            }
            scene.setMaterial(new Material(frameTimer.getAssetManager(), "Common/MatDefs/Misc/Unshaded.j3md"));
            Variant variant = Variant.stock(
                    frameTimer,
                    frameTimer.viewOf(scene),
                    frame -> quad.getBuffer(VertexBuffer.Type.Position).setUpdateNeeded());
            frameTimer.alternate(List.of(variant), 1);

            assertThat(frameTimer.passes(variant, 1, 4))
                    .extracting(PassMeter.Pass::name, PassMeter.Pass::draws, PassMeter.Pass::bytes)
                    .containsExactly(
                            tuple("clears", 0.0, 0.0), tuple("uploads", 0.0, 48.0), tuple("Unshaded.frag", 3.0, 0.0));
        }
    }
}
