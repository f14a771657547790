package dev.petrichor.render.internal.atlas;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.BlockField;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.Shapes;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** However a map came about, its atlas is that of a fresh bake. */
class EditedAtlasTest {
    @Property(tries = 3, seed = "2", shrinking = ShrinkingMode.OFF)
    void anAtlasThatIsAmendedForBlocksEqualsOneDrawnAfresh(@ForAll long seed) {
        Random random = new Random(seed);
        BlockField field = new BlockField();
        for (int edit = 0; edit < 1500; edit++) {
            field.editAtRandom(random);
        }
        RainDirection rain = Shapes.anyDirection(random);
        AtlasCopy copy = new AtlasCopy(field.map.shadow(rain));
        for (int edit = 0; edit < 20; edit++) {
            field.editAtRandom(random);
            copy.frame(field.map.shadow(rain));
        }
        copy.finish();
        copy.assertEquals(new AtlasCopy(field.freshBake().shadow(rain)));
    }

    @Property(tries = 3, seed = "3", shrinking = ShrinkingMode.OFF)
    void meshesThatComeAndGoLeaveTheAtlasOfAFreshBake(@ForAll long seed) {
        Random random = new Random(seed);
        List<TriangleMesh> meshes = new ArrayList<>(Shapes.litter(random, 150, 14));
        ShelterSettings settings = ShelterSettings.of(0.25f);
        RainShadow shadow = ShelterMap.bake(meshes, settings).shadow(Shapes.anyDirection(random));
        AtlasCopy copy = new AtlasCopy(shadow);
        for (int edit = 0; edit < 8; edit++) {
            TriangleMesh mesh = Shapes.litter(random, 1, 14).get(0);
            boolean added = random.nextBoolean() && meshes.add(mesh);
            mesh = added ? mesh : meshes.remove(random.nextInt(meshes.size()));
            shadow = shadow.following(shadow.map().rebake(meshes, List.of(mesh)));
            copy.frame(shadow);
        }
        ShelterMap fresh = ShelterMap.bake(meshes, settings);
        copy.finish();
        copy.assertEquals(new AtlasCopy(fresh.shadow(shadow.direction())));
    }
}
