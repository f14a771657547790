package dev.petrichor.workshop.view;

import com.jme3.asset.AssetManager;
import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Quad;

/** Lines of text on a dark plate, in the window's bottom left corner. */
final class Caption {
    private static final float PADDING = 8;

    final Node node = new Node("caption");
    private final BitmapText text;
    private final Geometry plate = new Geometry("plate", new Quad(1, 1));

    Caption(AssetManager assets, BitmapFont font) {
        Material shade = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        shade.setColor("Color", new ColorRGBA(0, 0, 0, 0.55f));
        shade.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        plate.setMaterial(shade);
        text = new BitmapText(font);
        node.attachChild(plate);
        node.attachChild(text);
        node.setLocalTranslation(PADDING, PADDING, 0);
    }

    void show(String lines) {
        text.setText(lines);
        text.setLocalTranslation(PADDING, PADDING + text.getHeight(), 1);
        plate.setLocalScale(text.getLineWidth() + 2 * PADDING, text.getHeight() + 2 * PADDING, 1);
    }
}
