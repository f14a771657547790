package dev.petrichor.render.internal.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Memory that runs out while a frame draws into the atlas ends no game, and leaves no trace once it is back. */
class AtlasOutOfMemoryTest {
    private final ShelterMap level = ShelterMap.bake(List.of(sheet(-4, 3, -6)), ShelterSettings.of(0.25f));

    private static TriangleMesh sheet(float x, float y, float z) {
        return new TriangleMesh(
                new float[] {x, y, z, x + 1, y, z, x + 1, y, z + 1, x, y, z + 1}, new int[] {0, 1, 2, 0, 2, 3});
    }

    private static RainShadow shadowOf(ShelterMap map) {
        return map.shadow(RainDirection.DOWN);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEditThatWasHalfDrawnIsFinishedOrUndoneAndALaterOneShows(boolean undone) {
        AtlasCopy copy = new AtlasCopy(shadowOf(level));
        ShelterMap edited = level.edited(List.of(), List.of(sheet(3, 4, -5)));
        copy.uploadsBeforeFailure = 1;
        copy.frame(shadowOf(edited));
        assertThat(copy.uploadsBeforeFailure).isNegative();

        ShelterMap later = (undone ? level : edited).edited(List.of(), List.of(sheet(0, 4, -2)));
        copy.frame(shadowOf(later));
        copy.finish();
        copy.assertEquals(new AtlasCopy(shadowOf(later)));
    }

    @Test
    void aMovingShelterThatWasHalfDrawnIsWholeInTheNextFrame() {
        MovingShelter cart = MovingShelter.of(List.of(sheet(3, 4, -5)), 1);
        AtlasCopy copy = new AtlasCopy(shadowOf(level));
        copy.moving.add(cart);
        copy.finish();
        cart.setPose(2, 0, 0, 0, 0, 0, 1);
        copy.uploadsBeforeFailure = 1;
        copy.frame(shadowOf(level));
        assertThat(copy.uploadsBeforeFailure).isNegative();
        copy.frame(shadowOf(level));

        AtlasCopy fresh = new AtlasCopy(shadowOf(level));
        fresh.moving.add(cart);
        fresh.finish();
        copy.assertEquals(fresh);
    }
}
