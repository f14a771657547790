package dev.petrichor.workshop.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.Light;
import com.jme3.light.PointLight;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Placement;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.Blocks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class TownTest {
    @Test
    void aScaledTownKeepsItsParallelViewAndMovesEachSharedLampOnce() {
        Level town = Samples.load("town", new Blocks().assets);
        List<Light> uses = new ArrayList<>();
        town.scene().depthFirstTraversal(part -> part.getLocalLightList().forEach(uses::add));
        assertThat(uses).hasSize(4 * 49);
        assertThat(new HashSet<>(uses)).hasSize(64);

        Level doubled = new Placement(2, false).apply(town);
        assertThat(doubled.viewpoints().get(0).kind()).isEqualTo(Viewpoint.Kind.PARALLEL);
        assertThat(uses).allMatch(lamp -> ((PointLight) lamp).getPosition().y == 14);
    }
}
