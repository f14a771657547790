package dev.petrichor.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.utils.MeshPartBuilder;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;

/** Plants for the tests. */
final class Gardens {
    private Gardens() {}

    /** Returns a row of blades 1 m tall, from X = -4 to 2. */
    static Model meadow() {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        Material black =
                new Material("blades", ColorAttribute.createDiffuse(Color.BLACK), IntAttribute.createCullFace(0));
        MeshPartBuilder part = builder.part("blades", GL20.GL_TRIANGLES, Game.LIT, black);
        for (float x = -4; x <= 2; x += 0.25f) {
            part.rect(x, 0, 0, x + 0.08f, 0, 0, x + 0.08f, 1, 0, x, 1, 0, 0, 0, 1);
        }
        return builder.end();
    }

    /** Returns a trunk and its crown, as two parts of one mesh. */
    static Model tree() {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        MeshPartBuilder trunk = builder.part("trunk", GL20.GL_TRIANGLES, Game.LIT, Game.grey("bark"));
        for (int i = 0; i < 3; i++) {
            BoxShapeBuilder.build(trunk, 0, 0.5f + i, 0, 0.2f, 1, 0.2f);
        }
        BoxShapeBuilder.build(
                builder.part("crown", GL20.GL_TRIANGLES, Game.LIT, Game.grey("leaves")), 0, 3.2f, 0, 1, 0.8f, 1);
        return builder.end();
    }
}
