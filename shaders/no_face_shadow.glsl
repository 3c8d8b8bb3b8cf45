// Prepended to box.frag, for the faces that no shadow can reach.
float get_face_shadow() {
    return 0.0;
}
