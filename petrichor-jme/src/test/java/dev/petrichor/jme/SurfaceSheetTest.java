package dev.petrichor.jme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurfaceSheetTest {
    @Test
    void theNearestSpatialWinsThenTheMaterialAndCodeWinsOverTheFileOnEach(@TempDir Path folder) throws IOException {
        AssetManager assets = new DesktopAssetManager();
        assets.registerLocator(folder.toString(), FileLocator.class);
        Files.writeString(
                folder.resolve("s.properties"), "material.brick.porosity = 0.25\nspatial.porch.porosity = 0.75");
        Surfaces surfaces = new WeatherState(0).surfaces();
        surfaces.load(assets, "s.properties");
        Material brick = new Material(new MaterialDef(assets, "plain"));
        brick.setName("brick");
        Geometry wall = new Geometry("wall");
        wall.setMaterial(brick);
        Node porch = new Node("porch");

        assertThat(surfaces.get(wall, SurfaceSetting.POROSITY)).hasValue(0.25);
        surfaces.set(brick, SurfaceSetting.POROSITY, 0.5f);
        assertThat(surfaces.get(wall, SurfaceSetting.POROSITY)).hasValue(0.5);
        porch.attachChild(wall);
        assertThatThrownBy(() -> surfaces.load(assets, "gone.properties"))
                .hasMessageContaining("gone.properties: there is no such asset");
        assertThat(surfaces.get(wall, SurfaceSetting.POROSITY)).hasValue(0.75);
        surfaces.set(porch, SurfaceSetting.POROSITY, 1);
        assertThat(surfaces.get(wall, SurfaceSetting.POROSITY)).hasValue(1);
        surfaces.reset(porch, SurfaceSetting.POROSITY);
        surfaces.load(new ByteArrayInputStream("material.brick.porosity = 0".getBytes(UTF_8)), "a mod");
        assertThat(surfaces.get(wall, SurfaceSetting.POROSITY))
                .as("with the porch's setting gone")
                .hasValue(0.5);
        surfaces.reset(brick, SurfaceSetting.POROSITY);
        assertThat(surfaces.get(wall, SurfaceSetting.POROSITY)).hasValue(0);
    }

    @Test
    void switchingOneEffectOffLeavesTheOthersOn() {
        Surfaces surfaces = new WeatherState(0).surfaces();
        surfaces.setEnabled(SurfaceEffect.DRIPS, false);
        assertThat(SurfaceEffect.values())
                .filteredOn(effect -> !surfaces.isEnabled(effect))
                .containsExactly(SurfaceEffect.DRIPS);
    }
}
