package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.jme3.asset.plugins.FileLocator;
import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.surface.SurfaceEffect;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhatSheltersTest extends PictureTestBase {
    @BeforeEach
    void lookAtTheGround() {
        add(ground());
        game.look(0, 2, 6, 0, 0, 0);
    }

    private boolean isDry(float x, float z) {
        return weather.precipitationAt(new Vector3f(x, 1, z)) == 0;
    }

    private static Texture2D clearTexture() {
        return new Texture2D(new Image(Image.Format.RGBA8, 1, 1, BufferUtils.createByteBuffer(4), ColorSpace.Linear));
    }

    /** A roof that its texture cuts away entirely. */
    private Geometry leaves(float x) {
        Geometry leaves = roof(x, 0);
        leaves.getMaterial().setTexture("BaseColorMap", clearTexture());
        leaves.getMaterial().setFloat("AlphaDiscardThreshold", 0.5f);
        return leaves;
    }

    @Test
    void glassAndRoofsOffScreenShelter() {
        add(glass(roof(0, 0))).getMaterial().setFloat("AlphaDiscardThreshold", 0.01f);
        add(roof(0, 20));
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        assertThat(isDry(0, 0)).isTrue();
        assertThat(isDry(0, 20)).isTrue();
        assertThat(isDry(0, 10)).isFalse();
        assertThat(weather.coverAt(new Vector3f(0, 1, 20))).isEqualTo(Cover.OVERHANG);
    }

    @Test
    void skyGuiParticlesSkinsHolesAndWhatIsAlwaysCulledDoNot() {
        add(roof(-20, 0)).setQueueBucket(RenderQueue.Bucket.Sky);
        add(roof(-15, 0)).setQueueBucket(RenderQueue.Bucket.Gui);
        Node hidden = add(new Node());
        hidden.setCullHint(Spatial.CullHint.Always);
        hidden.attachChild(roof(-10, 0));
        add(Skins.skinned(roof(-5, 0)));
        add(leaves(5));
        ParticleEmitter smoke = add(new ParticleEmitter("smoke", ParticleMesh.Type.Triangle, 4));
        smoke.setMaterial(new Material(game.getAssetManager(), "Common/MatDefs/Misc/Particle.j3md"));
        smoke.setStartSize(3);
        smoke.emitAllParticles();
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        assertThat(weather.shelterMap().orElseThrow().bounds().maxY()).isLessThan(0.2f);
    }

    @Test
    void aSpatialOrAMaterialCanOptInOrOut() {
        add(leaves(-10)).setUserData(WeatherState.SHELTERS, true);
        Geometry canopy = add(leaves(-5));
        Node netting = add(new Node());
        netting.setUserData(WeatherState.SHELTERS, false);
        netting.attachChild(roof(5, 0));
        Geometry grating = add(roof(10, 0));
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        weather.shelters().set(canopy.getMaterial(), true);
        weather.shelters().set(grating.getMaterial(), false);
        weather.awaitShelter();
        assertThat(new boolean[] {isDry(-10, 0), isDry(-5, 0), isDry(5, 0), isDry(10, 0)})
                .containsExactly(true, true, false, false);
    }

    @Test
    void aRoofThatIsAddedAndRemovedIsFollowedInTheBackground() {
        attach(STILL_DOWNPOUR, WeatherView.WETNESS, WeatherSettings.defaults());
        weather.surfaces().setEnabled(SurfaceEffect.MEMORY, false);
        runUntil(() -> game.frame().at(0, 0, 0) == 1);
        Geometry roof = add(roof(0, 0));
        runUntil(() -> game.frame().at(0, 0, 0) == 0);
        assertThat(isDry(0, 0)).isTrue();
        roof.removeFromParent();
        runUntil(() -> game.frame().at(0, 0, 0) == 1);
        assertThat(isDry(0, 0)).isFalse();
    }

    @Test
    void aCarThatDrivesOffLeavesNoDryGhostAndSheltersWhereItStops() {
        Geometry car = add(roof(0, 0));
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        weather.surfaces().setEnabled(SurfaceEffect.MEMORY, false);
        assertThat(game.frame().at(0, 0, 0)).isZero();
        for (int step = 0; step < 5; step++) {
            car.move(2, 0, 0);
            game.update();
        }
        runUntil(() -> game.frame().at(0, 0, 0) == 1);
        letThingsSettle();
        assertThat(isDry(10, 0)).isTrue();
    }

    @Test
    void aLevelThatIsPutSomewhereElseSheltersThere() {
        Geometry roof = add(roof(0, 0));
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        for (int x = 10; x <= 20; x += 10) {
            roof.setLocalTranslation(x, 0, 0);
            game.update();
            letThingsSettle();
            assertThat(new boolean[] {isDry(x - 10, 0), isDry(x, 0)}).containsExactly(false, true);
        }
    }

    private void letThingsSettle() {
        for (int frame = 0; frame < 150; frame++) {
            weather.render(game.getRenderManager());
        }
        weather.awaitShelter();
    }

    @Test
    void aViewportThatShowsABranchOfTheGraphIsShelteredAndLit() {
        game.setSunForPbr();
        Node level = add(new Node());
        level.attachChild(roof(0, 0));
        game.getViewPort().clearScenes();
        game.getViewPort().attachScene(level);
        try {
            game.look(0, 2, 6, 0, 2, 9);
            start(STILL_DOWNPOUR, WeatherView.BEAUTY);
            assertThat(isDry(0, 0)).isTrue();
            assertThat(game.frame().brightest())
                    .as("drops under the root's sun")
                    .isGreaterThan(0.05);
        } finally {
            game.getViewPort().detachScene(level);
            game.getViewPort().attachScene(game.getRootNode());
        }
    }

    @Test
    void onlyAColourTextureWithAlphaMakesACutOut() {
        Material shadowedGlass = add(glass(roof(-5, 0))).getMaterial();
        shadowedGlass.setFloat("AlphaDiscardThreshold", 0.01f);
        // A shadow renderer leaves this on each material that receives its shadows.
        shadowedGlass.setTexture("ShadowMap0", clearTexture());
        shadowedGlass.setTexture("RoughnessMap", clearTexture());
        add(leaves(0)).getMaterial().setTexture("BaseColorMap", new Texture2D(1, 1, Image.Format.RGB8));
        add(leaves(5));
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        assertThat(new boolean[] {isDry(-5, 0), isDry(0, 0), isDry(5, 0)}).containsExactly(true, true, false);
    }

    @Test
    void aRoofThatIsACutoutKeepsTheGroundDryUnderItsOpaqueHalfAlone() {
        ByteBuffer texels = BufferUtils.createByteBuffer(8).putInt(0, -1);
        Geometry roof = add(new Geometry("awning", new Quad(4, 4)));
        roof.setMaterial(leaves(0).getMaterial());
        roof.getMaterial()
                .setTexture(
                        "BaseColorMap", new Texture2D(new Image(Image.Format.RGBA8, 2, 1, texels, ColorSpace.Linear)));
        roof.rotate(-FastMath.HALF_PI, 0, 0).move(-2, 3, 2);
        start(STILL_DOWNPOUR, WeatherView.WETNESS);

        Picture picture = game.frame();
        assertThat(new boolean[] {isDry(-1, 0), isDry(1, 0)}).containsExactly(true, false);
        assertThat(new float[] {picture.at(-1, 0, 0), picture.at(1, 0, 0)}).containsExactly(0, 1);
    }

    @Test
    void thePlayerDoesNotShelter() {
        Node player = add(new Node());
        player.attachChild(roof(0, 0));
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        weather.follow(player);
        weather.awaitShelter();
        assertThat(isDry(0, 0)).isFalse();
    }

    @Test
    void instancesAndBatchedMembersShelterEachInItsPlace() {
        InstancedNode instances = add(game.instancedNode("instances"));
        Geometry first = roof(0, 0);
        first.getMaterial().setBoolean("UseInstancing", true);
        instances.attachChild(first.clone(false).move(-10, 0, 0));
        instances.attachChild(first.clone(false).move(-5, 0, 0));
        instances.instance();
        BatchNode batch = add(new BatchNode("roofs"));
        batch.attachChild(roof(5, 0));
        batch.attachChild(roof(10, 0));
        batch.batch();
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        assertThat(SceneTriangles.of(game.getRootNode())).hasSize(5);
        batch.getChild(1).move(0, 0, 9);
        weather.awaitShelter();
        assertThat(new boolean[] {isDry(-10, 0), isDry(-5, 0), isDry(0, 0), isDry(5, 0), isDry(10, 0)})
                .containsExactly(true, true, false, true, false);
    }

    @Test
    void aNewMeshInAnOldGeometryIsBakedAgain() {
        Geometry roof = add(roof(0, 0));
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        roof.setMesh(roof(8, 0).getMesh());
        weather.awaitShelter();
        assertThat(new boolean[] {isDry(0, 0), isDry(8, 0)}).containsExactly(false, true);
    }

    @Test
    void aMalformedMeshIsReportedOnceAndTheRestStillShelters() {
        add(roof(0, 0));
        Geometry broken = add(roof(8, 0));
        broken.setName("shed");
        broken.getMesh().getFloatBuffer(VertexBuffer.Type.Position).put(4, Float.NaN);
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        game.longExposure(3);
        assertThat(isDry(0, 0)).isTrue();
        assertThat(warnings).singleElement().asString().contains("shed", "NaN");
    }

    @Test
    void memoryThatRunsOutIsOneWarningAndTheRestStillShelters() {
        add(roof(0, 0));
        for (int x = 8; x <= 16; x += 8) {
            add(roof(x, 0)).setMesh(new Box(1, 1, 1) {
                @Override
                public IndexBuffer getIndicesAsList() {
                    throw new OutOfMemoryError();
                }
            });
        }
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        game.longExposure(3);

        assertThat(isDry(0, 0)).isTrue();
        assertThat(warnings).singleElement().asString().contains("Memory ran out", "-Xmx");
    }

    @Test
    void aShelterFileTakesThePlaceOfTheScene(@TempDir Path folder) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("level.shelter"))) {
            ShelterFile.write(ShelterMap.bake(SceneTriangles.of(roof(0, 0)), ShelterSettings.of(0.2f)), out);
        }
        add(roof(8, 0));
        game.getAssetManager().registerLocator(folder.toString(), FileLocator.class);
        try {
            start(
                    STILL_DOWNPOUR,
                    WeatherView.WETNESS,
                    WeatherSettings.defaults().withShelterAsset("level.shelter"));
        } finally {
            game.getAssetManager().unregisterLocator(folder.toString(), FileLocator.class);
        }
        assertThat(game.frame().at(0, 0, 0)).isZero();
        assertThat(isDry(8, 0)).isFalse();
    }

    @Test
    void aMapThatCannotBeMadeIsAWarningAndTheGameGoesOn() {
        Picture dry = game.frame();
        attach(STILL_DOWNPOUR, WeatherView.BEAUTY, WeatherSettings.defaults().withShelterAsset("lost.shelter"));
        runUntil(() -> !warnings.isEmpty());
        assertThat(warnings).singleElement().asString().contains("lost.shelter");
        assertThat(game.frame().differenceFrom(dry)).isZero();
        assertThatIllegalStateException().isThrownBy(weather::awaitShelter).withMessageContaining("lost.shelter");
    }
}
