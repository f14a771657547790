package dev.petrichor.workshop.view;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.font.plugins.BitmapFontLoader;
import com.jme3.material.Material;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import com.jme3.shader.plugins.GLSLLoader;
import com.jme3.texture.plugins.AWTLoader;
import dev.petrichor.workshop.level.Level;
import java.util.List;
import java.util.OptionalLong;

/** A tiny level of grey boxes. */
public final class Blocks {
    public final AssetManager assets = newAssets();
    public final Node scene = new Node();

    /** Adds a box between its lowest and highest corners. */
    public Blocks box(float x0, float y0, float z0, float x1, float y1, float z1) {
        Material grey = new Material(assets, "Common/MatDefs/Light/PBRLighting.j3md");
        grey.setFloat("Metallic", 0);
        grey.setColor("BaseColor", new ColorRGBA(0.4f, 0.4f, 0.4f, 1));
        Geometry box = new Geometry("box", new Box(new Vector3f(x0, y0, z0), new Vector3f(x1, y1, z1)));
        box.setMaterial(grey);
        scene.attachChild(box);
        return this;
    }

    /** The engine's own configuration logs a warning for each plugin that is absent. */
    private static AssetManager newAssets() {
        AssetManager assets = new DesktopAssetManager();
        assets.registerLocator("/", ClasspathLocator.class);
        assets.registerLoader(J3MLoader.class, "j3md");
        assets.registerLoader(GLSLLoader.class, "vert", "frag", "glsl", "glsllib");
        assets.registerLoader(BitmapFontLoader.class, "fnt");
        assets.registerLoader(AWTLoader.class, "png");
        return assets;
    }

    public Level level() {
        scene.updateGeometricState();
        return new Level("blocks", scene, OptionalLong.empty(), List.of());
    }
}
