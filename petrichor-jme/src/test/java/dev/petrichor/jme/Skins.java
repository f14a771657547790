package dev.petrichor.jme;

import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;

final class Skins {
    private Skins() {}

    /** Binds every vertex to one joint. */
    static Node skinned(Geometry geometry) {
        Mesh mesh = geometry.getMesh();
        float[] weights = new float[4 * mesh.getVertexCount()];
        for (int i = 0; i < weights.length; i += 4) {
            weights[i] = 1;
        }
        mesh.setBuffer(VertexBuffer.Type.BoneWeight, 4, weights);
        mesh.setBuffer(VertexBuffer.Type.BoneIndex, 4, new byte[weights.length]);
        mesh.setBuffer(new VertexBuffer(VertexBuffer.Type.HWBoneWeight));
        mesh.setBuffer(new VertexBuffer(VertexBuffer.Type.HWBoneIndex));
        mesh.setMaxNumWeights(1);
        mesh.generateBindPose();
        Armature armature = new Armature(new Joint[] {new Joint("root")});
        armature.saveBindPose();
        Node model = new Node("skinned");
        model.attachChild(geometry);
        model.addControl(new SkinningControl(armature));
        return model;
    }
}
