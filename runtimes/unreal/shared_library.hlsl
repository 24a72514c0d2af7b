{{CONSTANTS}}

{{STRUCTS}}
// A node cannot define functions, so they are the methods of a struct.
struct bl_Functions
{
Texture2D<float4> node_table;
float4 bl_row(int index) { return node_table.Load(int3(index & 255, index >> 8, 0)); }
#if LAYOUT_ROWS
float4 node_layout[bl_LAYOUT_ROWS];
float4 bl_layout(int index) { return node_layout[index]; }
#endif
#if POSES

// A bone has 8 texels: the four columns of its matrix, and those of the frame before.
Texture2D<float4> node_poses;
int node_first_column;
float4 bl_posed_row(int pose, int element, int row)
{
    int x = element * 8 + node_first_column;
    return float4(node_poses.Load(int3(x, pose, 0))[row], node_poses.Load(int3(x + 1, pose, 0))[row],
                  node_poses.Load(int3(x + 2, pose, 0))[row], node_poses.Load(int3(x + 3, pose, 0))[row]);
}
#endif

{{FUNCTIONS}}
};

bl_Functions functions;
functions.node_table = Table;
#each LAYOUT_ROW
functions.node_layout[{{INDEX}}] = Layout{{INDEX}};
#end
