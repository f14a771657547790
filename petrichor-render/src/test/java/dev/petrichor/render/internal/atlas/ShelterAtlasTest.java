package dev.petrichor.render.internal.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.Shapes;
import dev.petrichor.shelter.ShelterMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ShelterAtlasTest {
    private static final RainDirection SLANT = RainDirection.of(0.5, -1, 0.25);
    private static final TriangleMesh HUT = Shapes.box(0, 0, 0, 3, 3, 3);

    private final ShelterMap map = Shapes.bake(0.15f, Shapes.sheet(-200, -200, 200, 200, 0), HUT);
    private final AtlasCopy copy = new AtlasCopy(map.shadow(RainDirection.DOWN));
    private final long whole = copy.received;

    @Test
    void nothingIsSentWhileNothingChanges() {
        copy.frame(map.shadow(RainDirection.DOWN));
        assertThat(copy.queued).isEmpty();
        assertThat(copy.received).isEqualTo(whole);
    }

    @Test
    void aTurnOfTheWindRedrawsOnlyWhatLiesAlongTheRain() {
        copy.frame(map.shadow(SLANT));
        assertThat(copy.received).as("before the background has run").isEqualTo(whole);
        copy.finish();
        assertThat(copy.received - whole).isBetween(whole / 4, whole / 2);
        copy.assertEquals(new AtlasCopy(map.shadow(SLANT)));
    }

    @Test
    void aWalkLeavesTheTexelsThatAJumpToItsEndWould() {
        for (int step = 0; step < 4; step++) {
            copy.eye[0] += 45;
            copy.frame(map.shadow(RainDirection.DOWN));
        }
        copy.finish();
        copy.assertEquals(new AtlasCopy(map.shadow(RainDirection.DOWN), copy.eye));
    }

    @Test
    void whileTheCascadesCatchUpOneByOneShadersKeepAllThatIsFar() {
        ShelterUniforms uniforms = copy.atlas.uniforms();
        copy.atlas.writeUniforms(0, 0);
        float coarsest = uniforms.coarsest.x();
        copy.eye[1] += 9;
        Set<Float> finest = new HashSet<>();
        do {
            copy.queued.forEach(Runnable::run);
            copy.queued.clear();
            copy.frame(map.shadow(RainDirection.DOWN));
            copy.atlas.writeUniforms(0, 0);
            finest.add(uniforms.finest.x());
            assertThat(uniforms.coarsest.x()).isEqualTo(coarsest);
        } while (!copy.queued.isEmpty());
        assertThat(finest).contains(0f).hasSizeGreaterThan(1);
    }

    @Test
    void aSmallEditIsSentWithinItsFrameAndIsAFewHundredthsOfTheWhole() {
        ShelterMap edited = map.edited(List.of(), List.of(Shapes.box(4, 0, -4, 5, 1, -3)));
        copy.frame(edited.shadow(RainDirection.DOWN));
        assertThat(copy.received - whole).isBetween(1L, whole / 30);
    }

    @Test
    void aMapThatDiffersEverywhereIsLeftToTheBackground() {
        RainShadow roofed = map.edited(List.of(), List.of(Shapes.sheet(-99, -99, 99, 99, 5)))
                .shadow(RainDirection.DOWN);
        copy.frame(roofed);
        assertThat(copy.received).isEqualTo(whole);
        copy.finish();
        copy.assertEquals(new AtlasCopy(roofed));
    }

    @Test
    void nothingFarAwayChangesATexel() {
        List<TriangleMesh> far = List.of(Shapes.moved(HUT, 0, -10_000, 0), Shapes.moved(HUT, 1e7, 0, 0));
        copy.assertEquals(new AtlasCopy(map.edited(List.of(), far).shadow(RainDirection.DOWN)));
    }
}
