package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.scene.Geometry;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What cannot be baked holds up no other change, and is tried again. */
class FailedBakeTest extends ServerTestBase {
    /** A cutout whose image is cut short, which only the background finds out. */
    private Geometry damagedCutout(float x) {
        Image image = new Image(Image.Format.RGBA8, 8, 8, BufferUtils.createByteBuffer(4), ColorSpace.Linear);
        Material leaves = server.plain.clone();
        leaves.setTexture("ColorMap", new Texture2D(image));
        leaves.setFloat("AlphaDiscardThreshold", 0.5f);
        Geometry canopy = server.add(new Quad(3, 3), x, 3, 0);
        canopy.rotate(FastMath.HALF_PI, 0, 0).setMaterial(leaves);
        return canopy;
    }

    @Test
    void aMeshThatCannotBeBakedHoldsUpNeitherTheLevelNorLaterChanges() {
        Geometry first = roof(0, 0);
        Geometry damaged = damagedCutout(20);
        roof(5, 0);
        start();
        assertThat(new boolean[] {isDry(0, 0), isDry(5, 0), isDry(21, 1)}).containsExactly(true, true, false);

        first.removeFromParent();
        roof(10, 0);
        runUntil(() -> isDry(10, 0) && !isDry(0, 0));

        damaged.removeFromParent();
        roof(15, 0);
        runUntil(() -> isDry(15, 0));
    }

    @Test
    void oneThatMovesAndCannotBeIndexedHoldsUpNothingEither() {
        start();
        Geometry damaged = damagedCutout(20);
        roof(0, 0);
        for (int frame = 0; frame < 10; frame++) {
            damaged.move(0.1f, 0, 0);
            run(1);
        }
        roof(5, 0);
        weather.awaitShelter();
        assertThat(isDry(0, 0) && isDry(5, 0)).isTrue();
    }

    @Test
    void whatDidNotFitInMemorySheltersOnceItDoes() {
        AtomicBoolean full = new AtomicBoolean(true);
        roof(0, 0).setMesh(new Box(1, 0.1f, 1) {
            @Override
            public IndexBuffer getIndicesAsList() {
                if (full.get()) {
                    throw new OutOfMemoryError();
                }
                return super.getIndicesAsList();
            }
        });
        start();
        assertThat(isDry(0, 0)).isFalse();
        full.set(false);
        runUntil(() -> isDry(0, 0));
    }
}
