float4 bl_row(int index)
{
    return _BonelessTable.Load(int3(index & 255, index >> 8, 0));
}

float4 bl_layout(int index)
{
    return bl_row(index);
}

#if READS_POSES
// An instance has a row. In it, each bone has the three rows of its matrix for this frame, then those for the last.
Texture2D<float4> _BonelessPoses;

// `rowPlusOne` is 0 for an instance that is not posed, which gives a pose below 0.
int bl_pose_of(float rowPlusOne, bool isLastFrame)
{
    return 2 * (int(rowPlusOne + 0.5) - 1) + (isLastFrame ? 1 : 0);
}

float4 bl_posed_row(int pose, int element, int row)
{
    return _BonelessPoses.Load(int3(6 * element + 3 * (pose & 1) + row, pose >> 1, 0));
}

#elif POSES
// A graph plays in a single pass.
float4 bl_posed_row(int pose, int element, int row)
{
    return float4(0.0, 0.0, 0.0, 0.0);
}

#endif
{{LIBRARY}}
{{IN_UNITY}}
